"""Processes die under load. Nothing that was answered is lost, and nothing plays twice."""

from collections import Counter

import pytest

from games.api.http import limits
from tests.support.clients import in_background, ok, refused
from tests.support.crowd import Crowd
from tests.support.programs import eventually


def test_sigkill_in_mid_play_loses_no_answered_move(on_either):
    server = on_either.serve()
    crowd = Crowd(server)
    for _ in range(2):
        crowd.play_on()
        server.kill()
        server = on_either.serve(port=server.port)
    crowd.play_on()
    crowd.finish_and_audit()
    assert set(crowd.failures) == {"no answer"}


@pytest.mark.parametrize("how", ["fast", "immediate"])
def test_postgres_restarts_under_load_and_we_recover_by_ourselves(on_own_postgres, how):
    server, postgres = on_own_postgres.serve(), on_own_postgres.postgres
    crowd = Crowd(server)
    crowd.play_on()
    postgres.stop(how)
    eventually(lambda: crowd.failures)
    assert refused(server.http.get("/health/ready")) == (503, "unavailable")
    assert server.http.get("/health/live").is_success
    assert server.metric("liarsdice_requests_total", status="503")

    postgres.start()
    crowd.play_on()
    crowd.finish_and_audit()
    assert set(crowd.failures) == {(503, "unavailable", True)}

    postgres.stop()
    postgres.start()
    assert [server.http.get("/health/ready").status_code for _ in range(12)] == [200] * 12


def test_limits_are_atomic_across_processes_and_play_goes_on_without_redis(
    on_postgres, redis, midday
):
    on_postgres.env |= midday
    servers = [on_postgres.serve(REDIS_URL=redis.url, LIARSDICE_RATE_LIMITS="on") for _ in range(2)]
    alice = servers[0].player()

    def sign_up_twenty(server):
        return [server.visitor.post("/players").status_code for _ in range(20)]

    rushes = [in_background(sign_up_twenty, server) for server in servers * 4]
    answers = Counter(status for rush in rushes for status in rush.result())
    assert answers == {201: limits.NEW_PLAYERS.most - 1, 429: 161 - limits.NEW_PLAYERS.most}

    for fault, server in zip((redis.freeze, redis.stop), servers, strict=True):
        fault()
        player = alice.at(server)
        assert player.play_out(player.create())["status"] == "finished"
        assert "redis unavailable" in server.log
    assert alice.play_out(alice.attempt())["daily"]["ranked"]
    assert ok(alice.get("/daily/today"))["you"]["rank"] == 1
