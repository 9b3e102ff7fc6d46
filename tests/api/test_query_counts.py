"""How many queries each route makes. Savepoints, which only tests add, are not counted."""

import pytest
from django.db import connection

from tests.support import contract
from tests.support.clients import ok

EXPECTED = {
    "bid": 3,
    "block_player": 10,
    "call": 3,
    "claim": 3,
    "create_game": 7,
    "create_league": 7,
    "create_link_code": 4,
    "create_player": 4,
    "create_recovery_code": 5,
    "decline_rematch": 4,
    "delete_league": 5,
    "delete_player": 11,
    "find_match": 10,
    "get_daily_record": 3,
    "get_day": 9,
    "get_events": 3,
    "get_game": 2,
    "get_hint": 2,
    "get_inbox": 4,
    "get_invite": 3,
    "get_leaderboard": 8,
    "get_league": 3,
    "get_league_invite": 3,
    "get_league_standings": 4,
    "get_player": 2,
    "get_preset": 2,
    "get_ratings": 4,
    "get_review": 3,
    "get_rule_sheet": 2,
    "get_sheet_for_rules": 1,
    "get_stats": 3,
    "join_game": 10,
    "join_league": 7,
    "kick_player": 6,
    "leave_game": 6,
    "list_blocks": 2,
    "list_games": 4,
    "list_leagues": 2,
    "list_presets": 2,
    "look": 3,
    "play_move": 3,
    "put_league": 6,
    "put_player": 4,
    "react": 6,
    "redeem_link_code": 5,
    "rematch": 11,
    "remove_league_member": 5,
    "rename_league": 6,
    "rename_player": 4,
    "replace_league_code": 5,
    "report_player": 8,
    "reroll": 3,
    "resign": 6,
    "revoke_current_token": 2,
    "revoke_other_tokens": 7,
    "show": 3,
    "sign_in_app_player": 7,
    "start_attempt": 10,
    "start_game": 4,
    "stream_events": 3,
    "unblock_player": 2,
    "watch_events": 4,
    "watch_stream": 4,
}


@pytest.fixture
def counted(visitor):
    """The queries of the last request to each operation."""
    counts, statements = {}, []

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
    ok(alice.post(f"/games/{alice.resign(solo)['id']}/rematch"), 201)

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
        *(f"/games/{solo['id']}{route}" for route in ("", "/events", "/review")),
        *("/players/me/inbox", f"{invite}/stream", f"/games/{game['id']}/stream"),
        *("/presets", "/presets/dudo", "/presets/dudo/sheet", game["sheet_url"]),
        *("/daily/today", "/daily/today/leaderboard?around=me"),
    ):
        assert alice.get(path).is_success
    for status in (201, 200):
        bot.sign_in("dora", status)
    ok(alice.patch("/players/me", {"name": "Al"}))
    ok(alice.request("PUT", "/players/me", json={"name": "Ali"}))
    ok(alice.post("/players/me/recovery-code"), 201)
    code = ok(alice.post("/players/me/link-codes"), 201)["code"]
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
