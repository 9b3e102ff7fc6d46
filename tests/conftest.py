"""The cast: Alice, Bob and Carol have tokens, and the visitor has none."""

import datetime as dt
import random
import shutil
from contextlib import ExitStack
from types import SimpleNamespace

import httpx
import pytest
from django.core import signals
from django.core.handlers.wsgi import WSGIHandler
from django.db import close_old_connections, connection
from filelock import FileLock

from games import names
from games.models import App
from games.models import games as game_models
from games.services.players import apps
from tests.environment import POSTGRES_PORT
from tests.support import contract
from tests.support.apps import AppServer, Receiver
from tests.support.clients import Visitor
from tests.support.deployment import Deployment
from tests.support.programs import Postgres, Redis


@pytest.fixture
def rng(request):
    return random.Random(request.node.name)


# In this process, inside a transaction that is rolled back.


@pytest.fixture(scope="session")
def django_db_modify_db_settings(request):
    if request.config.getoption("--postgres"):
        request.getfixturevalue("postgres")
        assert connection.vendor == "postgresql"


@pytest.fixture(scope="session")
def application():
    # As Django's own test client does: they would close the test's transaction.
    signals.request_started.disconnect(close_old_connections)
    signals.request_finished.disconnect(close_old_connections)
    return WSGIHandler()


@pytest.fixture
def seeds(monkeypatch, request):
    """New games, days and names are drawn from here. Append a seed to have it used next."""
    source, queued = random.Random(request.node.name), []

    def token_bytes(size):
        return queued.pop(0) if queued else source.randbytes(size)

    fake = SimpleNamespace(token_bytes=token_bytes, randbits=source.getrandbits)
    monkeypatch.setattr(game_models, "secrets", fake)
    namer = random.Random(request.node.name)
    fake = SimpleNamespace(choice=namer.choice, randbelow=namer.randrange)
    monkeypatch.setattr(names, "secrets", fake)
    return queued


@pytest.fixture
def clock(time_machine):
    """Noon on 10 March 2027, standing still until a test shifts it."""
    time_machine.move_to(dt.datetime(2027, 3, 10, 12, tzinfo=dt.UTC), tick=False)
    return time_machine


@pytest.fixture
def visitor(db, application, seeds, clock):
    transport = httpx.WSGITransport(application)
    hooks = {"response": [contract.check]}
    with httpx.Client(transport=transport, base_url="http://testserver", event_hooks=hooks) as http:
        yield Visitor(http)


@pytest.fixture
def alice(visitor):
    return visitor.new_player("Alice")


@pytest.fixture
def bob(visitor):
    return visitor.new_player("Bob")


@pytest.fixture
def carol(visitor):
    return visitor.new_player("Carol")


@pytest.fixture
def new_app(visitor):
    """Make an app, with a `receiver` for its webhooks."""
    with ExitStack() as receivers:

        def new(name):
            receiver = receivers.enter_context(Receiver())
            key, receiver.secret = apps.create(App(name=name, webhook_url=receiver.url))
            server = AppServer(visitor.http, key)
            server.receiver = receiver
            return server

        yield new


@pytest.fixture
def bot(new_app):
    return new_app("Bot")


# Real processes, with real commits.


@pytest.fixture(scope="session")
def postgres(request):
    reserved = request.config.getoption("--postgres") and request.config.stash[POSTGRES_PORT]
    with Postgres(reserved) as server:
        yield server


@pytest.fixture
def redis():
    with Redis() as server:
        yield server


@pytest.fixture(scope="session")
def once_a_run(tmp_path_factory, worker_id):
    """Gives a file of the bytes that `make` returns. Only the first worker to ask calls it."""
    own = tmp_path_factory.getbasetemp()
    shared = own if worker_id == "master" else own.parent

    def file(name, make):
        with FileLock(shared / f"{name}.lock"):
            if not (shared / name).exists():
                (shared / name).write_bytes(make())
        return shared / name

    return file


@pytest.fixture(scope="session")
def migrated_sqlite(tmp_path_factory, once_a_run):
    """A file to copy, since migrating costs more than all the rest of a server's start."""

    def migrate():
        deployment = Deployment(tmp_path_factory.mktemp("migrated"))
        deployment.run("migrate").check_returncode()
        return deployment.sqlite_file.read_bytes()

    return once_a_run("migrated.sqlite3", migrate)


@pytest.fixture(scope="session")
def migrated_dump(tmp_path_factory, once_a_run, postgres):
    """For any PostgreSQL to restore."""

    def migrate():
        url = postgres.new_database()
        deployment = Deployment(tmp_path_factory.mktemp("migrated"), DATABASE_URL=url)
        deployment.run("migrate").check_returncode()
        return postgres.dump(url)

    return once_a_run("migrated.dump", migrate).read_bytes()


@pytest.fixture(scope="session")
def migrated_postgres(postgres, migrated_dump):
    """The URL of a database to copy."""
    return postgres.restore(migrated_dump)


@pytest.fixture(scope="session")
def new_sqlite(tmp_path_factory, migrated_sqlite):
    """Make a deployment on a migrated SQLite file."""

    def new(**env):
        deployment = Deployment(tmp_path_factory.mktemp("sqlite"), **env)
        shutil.copy(migrated_sqlite, deployment.sqlite_file)
        return deployment

    return new


@pytest.fixture
def on_sqlite(request, tmp_path):
    with Deployment(tmp_path) as deployment:
        if not request.node.get_closest_marker("unmigrated"):
            shutil.copy(request.getfixturevalue("migrated_sqlite"), deployment.sqlite_file)
        yield deployment


@pytest.fixture
def on_postgres(request, tmp_path, postgres):
    if request.node.get_closest_marker("unmigrated"):
        url = postgres.new_database()
    else:
        url = postgres.new_database(like=request.getfixturevalue("migrated_postgres"))
    with Deployment(tmp_path, DATABASE_URL=url) as deployment:
        yield deployment


@pytest.fixture
def on_own_postgres(tmp_path, migrated_dump):
    """A deployment with a `postgres` that no other test uses, to stop or to freeze."""
    with (
        Postgres() as postgres,
        Deployment(tmp_path, DATABASE_URL=postgres.restore(migrated_dump)) as deployment,
    ):
        deployment.postgres = postgres
        yield deployment


@pytest.fixture(params=["on_sqlite", "on_postgres"])
def on_either(request):
    return request.getfixturevalue(request.param)
