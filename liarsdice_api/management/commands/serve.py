import os
import resource
import socket
import tempfile
from argparse import ArgumentParser
from contextlib import AbstractContextManager, ExitStack, suppress
from typing import Any

import uvicorn
from django.conf import settings
from django.core.management import BaseCommand, CommandError, call_command
from django.db import connection
from filelock import FileLock, Timeout

from liarsdice_api import environment

_NEEDS_POSTGRES = (
    "they could not wake each other's waiting requests. Set DATABASE_URL to PostgreSQL."
)


class Command(BaseCommand):
    help = "Migrate the database, then serve the API, the admin site, the docs and the web client."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="127.0.0.1")
        parser.add_argument("--port", type=int, help="by default $PORT, or 8000")
        parser.add_argument("--workers", type=int, default=1, help="processes; needs PostgreSQL")

    def handle(self, *, host: str, port: int | None, workers: int, **_: Any) -> None:
        port = environment.number("PORT", 8000) if port is None else port
        if workers < 1:
            raise CommandError("--workers must be at least 1.")
        if not 0 < port < 2**16:
            raise CommandError("--port, or PORT, must be from 1 to 65535.")
        with ExitStack() as stack:
            if connection.vendor == "sqlite":
                stack.enter_context(_sole_use_of_sqlite(workers))
            _require_free(host, port)
            call_command("migrate", interactive=False, verbosity=0)
            connection.close()
            if workers > 1:
                shared = stack.enter_context(tempfile.TemporaryDirectory(prefix="liarsdice-"))
                os.environ["PROMETHEUS_MULTIPROC_DIR"] = shared
            _allow_many_sockets()
            self._announce(host, port)
            uvicorn.run(
                "liarsdice_api.asgi:application",
                host=host,
                port=port,
                workers=workers,
                lifespan="on",
                loop="liarsdice_api.server.loop:Loop",
                http="liarsdice_api.asgi:Bounded",
                ws="none",
                log_config=None,
                access_log=False,
                server_header=False,
                date_header=False,
                # LIARSDICE_TRUSTED_PROXIES alone decides whom to believe.
                proxy_headers=False,
                # Longer than a request's deadline, so that none is cut off unanswered.
                timeout_graceful_shutdown=9,
                timeout_keep_alive=settings.KEEP_ALIVE,
                # Workers that start together on a small host take far longer than uvicorn's 5.
                timeout_worker_healthcheck=25,
            )

    def _announce(self, host: str, port: int) -> None:
        name = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
        base = f"http://[{name}]:{port}" if ":" in name else f"http://{name}:{port}"
        places = {"Play": "/", "API": "/api/v1", "API docs": "/api/docs", "Admin": "/admin/"}
        for title, path in places.items():
            self.stdout.write(f"{title:<9} {base}{path}")
        self.stdout.flush()


def _sole_use_of_sqlite(workers: int) -> AbstractContextManager[object]:
    if workers > 1:
        raise CommandError(f"Several workers cannot share SQLite: {_NEEDS_POSTGRES}")
    try:
        return FileLock(f"{connection.settings_dict['NAME']}.lock").acquire(timeout=3)
    except Timeout:
        raise CommandError(
            f"Another server is using this SQLite file, and two cannot: {_NEEDS_POSTGRES}"
        ) from None


def _require_free(host: str, port: int) -> None:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        socket.create_server((host, port), family=family).close()
    except OSError as error:
        raise CommandError(f"Cannot listen there. Try another --host or --port. {error}") from None


def _allow_many_sockets() -> None:
    """Each waiting request holds one, and the usual soft limit is 1,024."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = 2**16 if hard == resource.RLIM_INFINITY else hard
    with suppress(ValueError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
