"""What real hosts put in front of the server and behind it."""

import re
import shutil
import subprocess
import time
from urllib.parse import quote

import httpx
import psycopg
import pytest
from django.core.exceptions import ImproperlyConfigured

from games.api.http.following import WaitQuery
from liarsdice_api import fingerprint, service_urls
from tests.support import wire
from tests.support.clients import Visitor, in_background, play_out_together, refused
from tests.support.crowd import Crowd
from tests.support.deployment import ROOT
from tests.support.programs import Redis, eventually, free_port, frozen, nginx, pgbouncer, require

DIRECT = "LIARSDICE_DIRECT_DATABASE_URL"


def test_a_standby_is_not_ready_until_it_is_promoted(on_own_postgres):
    postgres, direct = on_own_postgres.postgres, on_own_postgres.env["DATABASE_URL"]
    with pgbouncer(postgres, direct) as pooled:
        servers = (
            on_own_postgres.serve(),
            on_own_postgres.serve(DATABASE_URL=pooled, **{DIRECT: direct}),
        )
        postgres.become_standby()
        for server in servers:
            for _ in range(2):
                assert refused(server.visitor.post("/players")) == (503, "unavailable")
                assert refused(server.http.get("/health/ready")) == (503, "unavailable")
        postgres.promote()
        for server in servers:
            eventually(lambda s=server: s.visitor.post("/players").status_code == 201)
            assert '"status": 500' not in server.log


@pytest.mark.unmigrated
def test_everything_works_between_nginx_and_a_pooler(on_postgres, postgres, redis, midday):
    on_postgres.env |= midday
    direct = on_postgres.env["DATABASE_URL"]
    with pgbouncer(postgres, direct) as pooled:
        on_postgres.env |= {"DATABASE_URL": f"{pooled}?pgbouncer=true", DIRECT: direct}
        on_postgres.env |= {"REDIS_URL": redis.url, "LIARSDICE_TRUSTED_PROXIES": "1"}
        here, there = (server.ready() for server in [on_postgres.launch() for _ in range(2)])
        jobs = [on_postgres.start(command) for command in ("worker", "beat")]
        crowd = Crowd(here, size=3)
        with nginx(there) as url, httpx.Client(base_url=url, timeout=45, trust_env=False) as http:
            alice, bob = Visitor(http).new_player(), here.player()
            game = alice.create(open_seats=1)
            heard = in_background(alice.wait, game)
            there.until_waiting(1)
            game = bob.join(game)
            assert heard.result(15)["game"]["status"] == "playing"
            assert play_out_together([alice, bob], game)["winner"] is not None
            alice.play_out(alice.attempt())
        crowd.finish_and_audit()
        eventually(lambda: on_postgres.run("check_jobs").returncode == 0)
        assert not crowd.failures
        assert [p.log for p in (here, there, *jobs) if '"level": "error"' in p.log] == []


@pytest.mark.unmigrated
def test_a_pooler_set_up_wrongly_is_named_at_start(on_postgres, postgres):
    direct = on_postgres.env["DATABASE_URL"]
    with pgbouncer(postgres, direct) as pooled:
        wrong = ["", pooled, postgres.new_database(), f"postgres://127.0.0.1:{free_port()}/dice"]
        start = ["serve", "--port", free_port()]
        for url in wrong:
            result = on_postgres.run(*start, DATABASE_URL=pooled, **{DIRECT: url})
            assert (result.returncode, DIRECT in result.stderr) == (1, True)
    assert on_postgres.sql("SELECT FROM pg_tables WHERE schemaname = 'public'") == []


@pytest.mark.unmigrated
def test_a_pooler_in_session_mode_needs_no_second_url(on_postgres, postgres):
    with pgbouncer(postgres, on_postgres.env["DATABASE_URL"], "session") as pooled:
        alice = on_postgres.serve(DATABASE_URL=pooled).player()
        assert alice.play_out(alice.create())["status"] == "finished"


@pytest.mark.unmigrated
def test_a_migration_outlasts_every_timeout(on_postgres):
    on_postgres.run("migrate", "games", "0003").check_returncode()
    name = on_postgres.env["DATABASE_URL"].rpartition("/")[2]
    with psycopg.connect(on_postgres.env["DATABASE_URL"]) as db:
        db.execute("LOCK games_game")
        on_postgres.sql(f"ALTER DATABASE {name} SET statement_timeout = '1s'")
        servers = [on_postgres.launch() for _ in range(2)]
        stuck = """SELECT count(*) FROM pg_stat_activity WHERE datname = current_database()
            AND state = 'active' AND query_start < now() - '6s'::interval"""
        eventually(lambda: on_postgres.sql(stuck) == [(2,)])
    assert [server.ready().player().create()["status"] for server in servers] == ["playing"] * 2


def test_a_socket_folder_may_be_percent_encoded(on_postgres, postgres):
    name = on_postgres.env["DATABASE_URL"].rpartition("/")[2]
    url = f"postgresql://postgres@{quote(str(postgres.folder), safe='')}:{postgres.port}/{name}"
    assert on_postgres.serve(DATABASE_URL=url).player().create()["status"] == "playing"


@pytest.mark.parametrize(
    "options",
    [
        "prepare_threshold=none&connect_timeout=5",
        "prepare_threshold=5&server_side_binding=true&isolation_level=read_committed",
    ],
)
def test_a_server_that_starts_with_the_drivers_options_also_plays(on_postgres, options, midday):
    on_postgres.env |= midday
    alice = on_postgres.serve(DATABASE_URL=f"{on_postgres.env['DATABASE_URL']}?{options}").player()
    assert alice.play_out(alice.attempt())["status"] == "finished"


@pytest.mark.parametrize(
    ("url", "expected"),
    [
        ("postgres://h/dice?password=007", {"password": "007"}),
        ("postgres://h/dice?password=a+b%20c", {"password": "a+b c"}),
        ("postgres://h?dbname=007", {"NAME": "007"}),
        ("postgres://u:p%40ss@%2FRun%2FPg/dice", {"HOST": "/Run/Pg", "PASSWORD": "p@ss"}),
        ("postgres://h/dice?target_session_attrs=any", {"target_session_attrs": "any"}),
        ("postgres://h/dice?prepare_threshold=None", {"prepare_threshold": None}),
    ],
)
def test_a_database_url_means_what_it_does_to_psql(monkeypatch, url, expected):
    monkeypatch.setenv("DATABASE_URL", url)
    config = service_urls.database("DATABASE_URL")
    assert expected.items() <= (config | config["OPTIONS"]).items()


@pytest.mark.parametrize(
    ("read", "url", "cause"),
    [
        (service_urls.database, "postgres://u:hunter2@h", "database's name"),
        (service_urls.database, "postgres://u:hunter2@h/?sslmode=require", "database's name"),
        (service_urls.database, "postgres://u:hunter2@h/dice?pool=true", "'pool'"),
        (service_urls.database, "postgres://u:hunter2@h:port/dice", "a URL"),
        (service_urls.database, "postgres://u:hunter2@h/dice?autocommit=0", "'autocommit'"),
        (service_urls.database, "postgres://u:hunter2@h/d?prepare_threshold=x", "'prepare_thr"),
        (service_urls.database, "postgres://u:hunter2@h/d?isolation_level=9", "'isolation_level'"),
        (service_urls.database, "sqlite:////dice?timeout=long", "'timeout'"),
        (service_urls.database, "sqlite:////dice?transaction_mode=quick", "'transaction_mode'"),
        (service_urls.database, "sqlite://", "SQLite file"),
        (service_urls.database, "sqlite:////dice?mode=ro", "'mode'"),
        (service_urls.redis, "redis://:hunter2@h/zero", "a number"),
        (service_urls.redis, "redis://:hunter2@h?decode=yes", "'decode'"),
        (service_urls.redis, "redis://:hunter2@h?ssl_cert_reqs=none", "'ssl_cert_reqs'"),
        (service_urls.redis, "rediss://:hunter2@h?ssl_cert_reqs=maybe", "a URL"),
        (service_urls.redis, "rediss://:hunter2@h?ssl_ca_certs=/no/such", "a file"),
        (service_urls.redis, "unix://", "a URL"),
    ],
)
def test_a_url_that_cannot_work_is_refused_with_its_name(monkeypatch, read, url, cause):
    monkeypatch.setenv("THE_URL", url)
    with pytest.raises(ImproperlyConfigured, match=f"^THE_URL must be .*{cause}") as refusal:
        read("THE_URL")
    assert "hunter2" not in str(refusal.value)


@pytest.fixture(scope="module")
def redis_three_ways(tmp_path_factory):
    """One Redis on a port, a socket and TLS, with a certificate that is its own authority."""
    folder, tls_port = tmp_path_factory.mktemp("redis"), free_port()
    cert, key = folder / "cert.pem", folder / "key.pem"
    make = "req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
    command = [require("openssl", package="openssl"), *make.split(), "-out", cert, "-keyout", key]
    subprocess.run(command, check=True, capture_output=True)
    tls = ["--tls-port", tls_port, "--tls-cert-file", cert, "--tls-key-file", key]
    user = ["--user", "dealer", "on", ">p@ss;/", "allcommands", "allkeys", "allchannels"]
    with Redis(*tls, "--tls-auth-clients", "no", "--unixsocket", folder / "sock", *user) as redis:
        yield {"port": redis.port, "socket": folder / "sock", "tls": tls_port, "cert": cert}


@pytest.mark.parametrize(
    "url",
    [
        "unix://{socket}?db=1",
        "redis://dealer:p%40ss%3B%2F@127.0.0.1:{port}/2?socket_timeout=5&timeout=5",
        "rediss://127.0.0.1:{tls}/3?ssl_ca_certs={cert}",
    ],
)
def test_a_redis_url_serves_requests_and_celery_alike(on_sqlite, redis_three_ways, url):
    on_sqlite.env |= {"REDIS_URL": url.format(**redis_three_ways), "LIARSDICE_RATE_LIMITS": "on"}
    server = on_sqlite.serve()
    for command in (["beat"], ["worker", "--concurrency=1"]):
        on_sqlite.start(*command)
    assert server.player().create()["status"] == "playing"
    eventually(lambda: on_sqlite.sql("SELECT 1 FROM games_jobrun"))
    assert "redis unavailable" not in server.log


@pytest.mark.parametrize(
    ("place", "error"),
    [
        ("127.0.0.1:{tls}", "self-signed certificate"),
        ("localhost:{tls}?ssl_ca_certs={cert}", "Hostname mismatch"),
        ("localhost:{tls}?ssl_cert_reqs=CERT_NONE", None),
    ],
)
def test_celery_checks_the_certificate_unless_told_not_to(
    on_sqlite, redis_three_ways, place, error
):
    connect = "from liarsdice_api.celery import app; app.connection().channel().client.ping()"
    url = f"rediss://{place.format(**redis_three_ways)}"
    result = on_sqlite.run("shell", "-c", connect, REDIS_URL=url)
    assert error in result.stderr if error else result.returncode == 0


def test_the_port_and_keep_alive_come_from_the_environment(on_sqlite):
    port = free_port()
    process = on_sqlite.start("serve", PORT=str(port), LIARSDICE_KEEP_ALIVE="1")
    process.port = port
    used = eventually(lambda: wire.send(process, "/presets"), ignoring=ConnectionError)
    for connection in (used, wire.connect(process)):
        connection.settimeout(15)
        with connection, connection.makefile("rb") as until_closed:
            assert (b"classic" in until_closed.read()) == (connection is used)


def test_the_defaults_suit_a_router_that_idles_for_90_seconds_and_waits_for_30(settings):
    assert settings.KEEP_ALIVE > 90
    assert [WaitQuery.read({"wait": asked})["wait"] for asked in ("25", "30")] == [25, 28]


@pytest.mark.parametrize("header", ["Cache-Control", "Pragma", "Last-Event-ID", "traceparent"])
def test_a_page_on_another_origin_may_send_what_its_libraries_add(alice, header):
    asking = {
        "Origin": "https://app.example",
        "Access-Control-Request-Method": "GET",
        "Access-Control-Request-Headers": f"authorization,{header.lower()}",
    }
    answer = alice.http.options(f"/api/v1/games/{alice.create()['id']}/stream", headers=asking)
    allowed = answer.headers["Access-Control-Allow-Headers"].split(", ")
    assert {"authorization", header.lower(), "*"} <= set(allowed)


def test_a_worker_that_is_slow_to_answer_is_not_killed(on_postgres):
    server = on_postgres.serve("--workers", "2")
    pid = eventually(lambda: re.search(r"Started server process \[(\d+)", server.log))[1]
    with frozen(int(pid)):
        time.sleep(7)
    assert "died" not in server.log


@pytest.mark.parametrize("path", ["/api/v1/players/me", "/api/v1/presets", "/api/schema"])
def test_options_is_answered_wherever_it_is_allowed(visitor, path):
    response = visitor.http.options(path)
    assert (response.status_code, "OPTIONS" in response.headers["Allow"]) == (204, True)


def test_the_web_clients_address_changes_with_any_of_its_files(visitor, tmp_path):
    page = visitor.http.get("/")
    (folder,) = set(re.findall(r'"(/static/[^/]+)/', page.text))
    module = visitor.http.get(f"{folder}/js/table/feed.js")
    assert (page.headers["Cache-Control"], module.status_code) == ("no-cache", 200)
    assert "immutable" in module.headers["Cache-Control"]

    copy = shutil.copytree(ROOT / "liarsdice_api/static/client", tmp_path / "client")
    assert folder.endswith(fingerprint.of(copy))
    (copy / "js/table/feed.js").write_text("")
    assert not folder.endswith(fingerprint.of(copy))


def test_followers_still_hear_while_nobody_can_listen(on_postgres, postgres):
    with pgbouncer(postgres, on_postgres.env["DATABASE_URL"], "session") as way_to_listen:
        server = on_postgres.serve(**{DIRECT: way_to_listen})
    alice = server.player()
    game = alice.create()
    heard = in_background(alice.wait, game)
    server.until_waiting(1)
    alice.resign(game)
    assert heard.result(15)["game"]["status"] == "finished"
