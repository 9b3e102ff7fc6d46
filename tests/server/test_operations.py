import json
import os
import re
import signal
import socket

import httpx
import pytest

from tests.support.clients import in_background, refused
from tests.support.programs import eventually, free_port

PRODUCTION = {"ALLOWED_HOSTS": "dice.example", "LIARSDICE_TRUSTED_PROXIES": "1"}


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("LIARSDICE_DAILY_TIME_ZONE", "Mars/Olympus"),
        ("LIARSDICE_TRUSTED_PROXIES", "-1"),
        ("LIARSDICE_RATE_LIMITS", "sometimes"),
        ("LIARSDICE_DATA_DIR", "/dev/null/data"),
        ("DATABASE_URL", "mysql://user:hunter2@127.0.0.1/dice"),
        ("REDIS_URL", "127.0.0.1:6379"),
        ("LIARSDICE_ADDRESS_LIMIT_FACTOR", "0"),
        ("LIARSDICE_DIRECT_DATABASE_URL", "sqlite:///hunter2"),
        ("ALLOWED_HOSTS", "https://dice.example"),
    ],
)
def test_a_bad_setting_is_named_at_start(on_sqlite, name, value):
    result = on_sqlite.run("serve", **{name: value})
    assert result.returncode == 1
    assert re.fullmatch(f"liarsdice: {name} must be .*\n", result.stderr)
    assert "hunter2" not in result.stderr


def test_a_database_that_is_not_there_is_named_at_start(on_sqlite):
    result = on_sqlite.run("serve", DATABASE_URL=f"postgres://127.0.0.1:{free_port()}/dice")
    assert "Check DATABASE_URL" in result.stderr


def test_sqlite_is_refused_to_several_processes(on_sqlite):
    assert "cannot share SQLite" in on_sqlite.run("serve", "--workers", 2).stderr
    on_sqlite.serve()
    assert "Another server" in on_sqlite.run("serve", "--port", free_port()).stderr


def test_a_port_in_use_is_named_before_any_address_is_printed(on_sqlite):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = on_sqlite.run("serve", "--port", taken.getsockname()[1])
    assert (result.stdout, "--port" in result.stderr) == ("", True)


@pytest.mark.unmigrated
def test_the_production_set_up_passes_the_deploy_check(on_postgres):
    result = on_postgres.run("check", "--deploy", "--fail-level", "WARNING", **PRODUCTION)
    assert result.returncode == 0, result.stderr


@pytest.mark.unmigrated
def test_an_admin_made_before_the_first_start_signs_in_behind_a_tls_proxy(on_sqlite):
    on_sqlite.run(
        *("createsuperuser", "--no-input", "--username", "root", "--email", ""),
        DJANGO_SUPERUSER_PASSWORD="a long phrase",
    ).check_returncode()
    server = on_sqlite.serve(**PRODUCTION)
    plain = {"Host": "dice.example", "X-Forwarded-For": "203.0.113.1"}
    secure = plain | {"X-Forwarded-Proto": "https", "Origin": "https://dice.example"}
    assert (
        server.http.get("/admin/", headers=plain).headers["Location"]
        == "https://dice.example/admin/"
    )

    csrf = server.http.get("/admin/login/", headers=secure).cookies["csrftoken"]
    form = {"username": "root", "password": "a long phrase", "csrfmiddlewaretoken": csrf}
    login = server.http.post(
        "/admin/login/", data=form, headers=secure | {"Cookie": f"csrftoken={csrf}"}
    )
    assert login.status_code == 302
    assert re.search("sessionid=[^,]*,[^,]*Secure", login.headers["Set-Cookie"])

    server.visitor.headers = secure
    assert server.player().create(open_seats=1)["invite"]["url"].startswith("https://dice.example/")


@pytest.mark.unmigrated
def test_logs_are_json_with_a_request_id_and_no_secret(on_sqlite):
    server = on_sqlite.serve()
    alice = server.player()
    game = alice.create(open_seats=1)
    invite, link = game["invite"]["code"], alice.link_code()
    for path in (f"/invites/{invite}", f"/invites/{invite}/typo", f"/presets?code={link}"):
        alice.get(path)
    seed = alice.resign(game)["fairness"]["seed"]
    on_sqlite.sql("UPDATE games_game SET bots = 'broken'")
    failed = alice.request("GET", f"/invites/{invite}", {"X-Request-ID": "trace-7"})
    assert (refused(failed), failed.headers["X-Request-ID"]) == ((500, "server_error"), "trace-7")

    eventually(lambda: '"status": 500' in server.log)
    lines = [json.loads(line) for line in server.log.splitlines()[4:]]
    error, request = (line for line in lines if line["request_id"] == "trace-7")
    assert (error["level"], bool(error["stack"])) == ("error", True)
    assert request["route"] == "/api/v1/invites/<str:code>"
    secrets = [alice.token, invite, invite.replace("-", ""), link, seed]
    assert [secret for secret in secrets if secret in server.log] == []


@pytest.mark.unmigrated
def test_metrics_add_up_over_workers_and_need_their_token(on_postgres):
    server = on_postgres.serve("--workers", "2")
    eventually(lambda: server.log.count("startup complete") == 2)
    with httpx.Client(headers={"Connection": "close"}, trust_env=False) as fresh_lines:
        for _ in range(60):
            fresh_lines.get(f"{server.url}/api/v1/presets")
    eventually(lambda: server.metric("liarsdice_requests_total", route="/api/v1/presets") == 60)
    assert refused(server.http.get("/metrics")) == (401, "not_authenticated")

    alice = server.player()
    in_background(alice.wait, alice.create())
    server.until_waiting(1)
    for pid in re.findall(r"Started server process \[(\d+)", server.log):
        os.kill(int(pid), signal.SIGKILL)
    eventually(lambda: server.log.count("startup complete") == 4, seconds=90)
    assert server.metric("liarsdice_waiting_requests") == 0
    assert server.metric("liarsdice_requests_total", route="/api/v1/presets") == 60


def test_metrics_are_off_by_default(visitor):
    assert visitor.http.get("/metrics").status_code == 404
