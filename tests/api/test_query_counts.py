"""How many queries each route makes. Savepoints, which only tests add, are not counted."""

import pytest
from django.apps import apps
from django.contrib.contenttypes.models import ContentType
from django.db import connection

from tests.support import contract
from tests.support.clients import ok

EXPECTED = {
    "bid": 2,
    "block_player": 15,
    "call": 2,
    "claim": 2,
    "close_table": 5,
    "create_game": 12,
    "create_league": 9,
    "create_link_code": 4,
    "create_player": 5,
    "create_recovery_code": 5,
    "decline_invitation": 5,
    "decline_rematch": 8,
    "delete_app_player": 26,
    "delete_league": 5,
    "delete_player": 22,
    "export_app_player": 17,
    "export_player": 23,
    "find_match": 10,
    "get_app_player": 4,
    "get_daily_record": 3,
    "get_day": 9,
    "get_events": 2,
    "get_game": 1,
    "get_hint": 2,
    "get_inbox": 6,
    "get_invitation": 3,
    "get_invite": 3,
    "get_leaderboard": 8,
    "get_league": 5,
    "get_league_invite": 4,
    "get_league_standings": 4,
    "get_player": 3,
    "get_preset": 2,
    "get_profile": 6,
    "get_ratings": 4,
    "get_replay": 3,
    "get_review": 3,
    "get_rule_sheet": 2,
    "get_sheet_for_rules": 2,
    "get_stats": 4,
    "get_summary": 4,
    "join_game": 10,
    "join_league": 10,
    "kick_player": 6,
    "leave_game": 6,
    "list_app_results": 11,
    "list_blocks": 2,
    "list_games": 5,
    "list_leagues": 4,
    "list_presets": 2,
    "list_rivals": 3,
    "look": 2,
    "mark_seen": 4,
    "play_move": 2,
    "put_league": 8,
    "put_player": 7,
    "react": 6,
    "redeem_link_code": 6,
    "rematch": 12,
    "remove_league_member": 5,
    "rename_league": 8,
    "rename_player": 7,
    "replace_league_code": 7,
    "report_player": 8,
    "reroll": 2,
    "resign": 6,
    "revoke_current_token": 2,
    "revoke_other_tokens": 7,
    "share_replay": 6,
    "show": 2,
    "sign_in_app_player": 8,
    "start_attempt": 10,
    "start_game": 4,
    "stream_events": 2,
    "unblock_player": 3,
    "watch_events": 4,
    "watch_rematch": 4,
    "watch_stream": 4,
    "withdraw_replay": 3,
}


@pytest.fixture
def counted(visitor):
    """The queries of the last request to each operation."""
    counts, statements = {}, []
    # A process reads these once, so their queries would depend on which tests ran before.
    ContentType.objects.get_for_models(*apps.get_models())

    def count(execute, sql, params, many, context):
        # SQLite inserts events apart, in one batch. PostgreSQL does it within the UPDATE.
        # Only PostgreSQL needs to notify other processes, or to lock a pool of matches.
        if "SAVEPOINT" not in sql and not many and not sql.startswith("SELECT pg_"):
            statements.append(sql)
        return execute(sql, params, many, context)

    def note(response):
        counts[contract.operation_of(response.request)["operationId"]] = len(statements)
        statements.clear()

    visitor.http.event_hooks["response"].append(note)
    with connection.execute_wrapper(count):
        yield counts


def test_every_route_makes_a_fixed_number_of_queries(counted, visitor, seeds, bot):
    alice, bob, carol = (visitor.new_player(name) for name in ("Alice", "Bob", "Carol"))
    erin = bot.sign_in("erin")
    for _ in range(2):
        erin.resign(erin.create())
    for player in (carol, bob, alice):
        player.resign(player.attempt())

    def table(preset):
        seeds.append(bytes(range(32)))
        return bob.join(alice.create(open_seats=1, preset=preset))

    def moves(game, *turns):
        for player, route, body in turns:
            game = ok(player.send(game, route, body))["game"]
        return game

    pair = {"hand": "pair", "faces": [2]}
    moves(
        table("one-set"),
        (bob, "claims", pair),
        (alice, "looks", {}),
        (alice, "rerolls", {"positions": [0]}),
    )
    one_3 = {"count": 1, "face": 3}
    game = moves(
        table("show-and-reroll"),
        (bob, "shows", one_3),
        (bob, "bids", one_3),
        (alice, "calls", {"type": "liar"}),
    )
    moves(table("classic"), (bob, "moves", {"move": "bid", **one_3}))
    ok(alice.post(f"/games/{alice.create(open_seats=2, bots=['easy'])['id']}/start"))
    solo = alice.create(bots=["sharp"] * 3)
    ok(alice.get(f"/games/{solo['id']}/hint"))
    over = alice.resign(table("classic"))
    alice.resign(ok(alice.post(f"/games/{over['id']}/rematch"), 201)["game"])
    ok(visitor.get(f"/invites/{over['invite']['code']}/rematch"))
    ok(alice.post(f"/games/{alice.resign(solo)['id']}/rematch"), 201)

    ok(alice.post(f"/games/{alice.create(open_seats=1)['id']}/close"))
    lobby = alice.create(open_seats=3)
    for guest in (bob, carol):
        guest.join(lobby)
    ok(alice.post(f"/games/{lobby['id']}/kick", {"player_id": carol.id}))
    ok(bob.post(f"/games/{lobby['id']}/leave"))
    for player in (alice, bob):
        player.match()
    for method, path, body in (
        ("POST", f"/games/{game['id']}/reactions", {"reaction": "nice"}),
        ("DELETE", f"/games/{solo['id']}/rematch", None),
        ("POST", "/reports", {"player_id": bob.id, "reason": "name", "game_id": game["id"]}),
        ("PUT", f"/blocks/{carol.id}", None),
        ("GET", "/blocks", None),
        ("DELETE", f"/blocks/{carol.id}", None),
        ("GET", "/ratings?around=me", None),
    ):
        assert alice.request(method, path, json=body).is_success

    challenge = alice.create(invite=[bob.id], open_seats=1)
    assert bob.inbox()["invitations"]
    ok(bob.get(f"/games/{challenge['id']}/invitation"))
    assert bob.delete(f"/games/{challenge['id']}/invitation").is_success
    assert bob.post(f"/games/{over['id']}/seen").is_success
    for path in ("/players/me/rivals", f"/players/{bob.id}"):
        ok(alice.get(path))

    league = carol.join_league(bob.join_league(alice.found()))
    for method, path, body in (
        ("GET", "/leagues", None),
        ("GET", f"/league-invites/{league['code']}", None),
        *((method, "/leagues/{}", {"name": "Ours"}) for method in ("PATCH", "PUT")),
        *(("GET", path, None) for path in ("/leagues/{}", "/leagues/{}/standings")),
        ("POST", "/leagues/{}/code", None),
        ("DELETE", f"/leagues/{{}}/members/{bob.id}", None),
        ("DELETE", "/leagues/{}", None),
        ("GET", "/players/me/daily", None),
    ):
        assert alice.request(method, path.format(league["id"]), json=body).is_success

    invite = f"/invites/{game['invite']['code']}"
    for path in (
        *("/players/me", "/players/me/stats", "/games", invite, f"{invite}/events"),
        *(f"/games/{solo['id']}{route}" for route in ("", "/events", "/review", "/summary")),
        *("/players/me/inbox", f"{invite}/stream", f"/games/{game['id']}/stream"),
        *("/presets", "/presets/dudo", "/presets/dudo/sheet", game["sheet_url"]),
        *("/daily/today", "/daily/today/leaderboard?around=me"),
    ):
        assert alice.get(path).is_success
    replay = ok(alice.post(f"/games/{over['id']}/replay"), 201)
    ok(visitor.get(f"/replays/{replay['code']}"))
    assert alice.delete(f"/games/{solo['id']}/replay").is_success
    for status in (201, 200):
        bot.sign_in("dora", status)
    assert len(ok(bot.get("/app/results"))["results"]) == 2
    for method, path in (("GET", ""), ("GET", "/export"), ("DELETE", "")):
        assert bot.request(method, f"/app/players{path}?external_id=dora").is_success
    ok(alice.get("/players/me/export"))
    ok(alice.patch("/players/me", {"name": "Al"}))
    ok(alice.request("PUT", "/players/me", json={"name": "Ali"}))
    ok(alice.post("/players/me/recovery-code"), 201)
    code = alice.link_code()
    ok(visitor.post("/tokens", {"code": code}), 201)
    for player, path in (
        (alice, "/tokens/others"),
        (alice, "/tokens/current"),
        (carol, "/players/me"),
    ):
        assert player.delete(path).is_success

    assert counted == EXPECTED
    paths = contract.schema()["paths"].values()
    assert set(EXPECTED) == {op["operationId"] for methods in paths for op in methods.values()}
