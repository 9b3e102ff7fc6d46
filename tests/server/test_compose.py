"""The compose file's own commands and health checks, run without Docker."""

import re
import subprocess
import sys
from urllib.parse import parse_qs, urlsplit

import pytest
import yaml

from tests.support.clients import ok
from tests.support.deployment import ROOT
from tests.support.programs import eventually

SERVICES = yaml.safe_load((ROOT / "docker-compose.yml").read_text())["services"]


@pytest.mark.unmigrated
def test_the_services_start_play_and_report_healthy(on_postgres, redis, midday):
    unset = {name: "" for name, value in SERVICES["web"]["environment"].items() if ":-}" in value}
    on_postgres.env |= unset | {"REDIS_URL": redis.url} | midday

    _, serve, *options = SERVICES["web"]["command"]
    assert serve == "serve"
    web = on_postgres.serve(*options, "--host", "127.0.0.1")
    for job in ("worker", "beat"):
        on_postgres.start(*SERVICES[job]["command"][1:])

    probe = SERVICES["web"]["healthcheck"]["test"][-1].replace("8000", str(web.port))
    subprocess.run([sys.executable, "-c", probe], check=True)
    alice = web.player()
    alice.play_out(alice.attempt())
    assert ok(alice.get("/daily/today"))["you"]["rank"] == 1
    check = SERVICES["worker"]["healthcheck"]["test"][2:]
    eventually(lambda: on_postgres.run(*check).returncode == 0)


def test_the_database_url_points_at_the_shared_socket(on_sqlite):
    url = SERVICES["web"]["environment"]["DATABASE_URL"]
    (folder,) = parse_qs(urlsplit(url).query)["host"]
    for service in ("web", "worker", "beat", "postgres"):
        assert f"postgres-socket:{folder}" in SERVICES[service]["volumes"]

    show = "from django.db import connection as c; print(c.get_connection_params()['host'])"
    assert on_sqlite.run("shell", "-v0", "-c", show, DATABASE_URL=url).stdout.strip() == folder


def test_every_setting_is_documented_and_passed_on():
    manual, code = (
        (ROOT / path).read_text() for path in ("docs/operations.md", "liarsdice_api/settings.py")
    )
    documented = set(re.findall(r"^\| `([A-Z_]+)` \|", manual, re.MULTILINE))
    assert documented == set(re.findall(r'(?:env|environ|service_urls)\.\w+\(\s*"([A-Z_]+)"', code))

    # The image sets it, to its volume.
    documented.remove("LIARSDICE_DATA_DIR")
    for service in ("web", "worker", "beat"):
        passed = SERVICES[service]["environment"]
        assert set(passed) == documented
        fixed = {name for name, value in passed.items() if value != f"${{{name}:-}}"}
        assert fixed == {"DATABASE_URL", "REDIS_URL"}


def test_logs_are_rotated_and_a_long_migration_is_not_taken_for_a_failure():
    assert all(service["logging"]["options"]["max-size"] for service in SERVICES.values())
    assert SERVICES["web"]["healthcheck"]["start_period"].endswith("h")
