import datetime as dt

import pytest

from games.models import BlockedWord, Game, LinkCode, Player, Report, Token
from games.services.players import players
from games.tasks import clear_expired
from tests.support import clients
from tests.support.clients import ok, refused


def test_a_player_needs_no_body_and_gets_a_friendly_name(visitor):
    created = ok(visitor.post("/players"), 201)
    assert len(created["player"]["name"].split()) == 2
    assert ok(clients.Player(visitor.http, created).get("/players/me")) == created["player"]


def test_a_token_is_stored_only_as_a_hash(alice):
    assert alice.token.removeprefix("ld_") not in str(list(Token.objects.values()))


@pytest.mark.parametrize(
    "name",
    ["Zoë", "山田", "O'Neil <b>", "👩‍👩‍👧‍👦", "علی\u200cرضا", "Cassandra", "x" * 24, "7", "%s {0}"],
)
def test_a_name_is_kept_as_text(alice, name):
    assert ok(alice.patch("/players/me", {"name": name}))["name"] == name
    assert alice.create()["seats"][0]["name"] == name


FAMILY = "👩\u200d👩\u200d👧\u200d👦"


@pytest.mark.parametrize(
    "name", ["श्रीमती प्रियंका त्रिवेदी", "कि" * 24, FAMILY * 24, "x" + "\u0301" * 4]
)
def test_a_name_is_measured_in_graphemes_and_stored_whole(alice, bob, name):
    ok(alice.patch("/players/me", {"name": name}))
    assert bob.post("/reports", {"player_id": alice.id, "reason": "name"}).status_code == 204
    league = ok(alice.post("/leagues", {"name": name}, headers={"Idempotency-Key": "k"}), 201)
    assert ok(alice.get("/players/me"))["name"] == Report.objects.get().name == name
    assert ok(alice.get(f"/leagues/{league['id']}"))["name"] == name


@pytest.mark.parametrize(
    ("name", "cause", "most"),
    [
        ("कि" * 25, "too_long", 24),
        ("👩🏽\u200d❤️\u200d💋\u200d👨🏿" * 21, "too_long", 200),
        ("x" + "\u0301" * 5, "bad_characters", 4),
        ("a" + "\u0301" * 5, "bad_characters", 4),
        ("x" + "\u0301\u200d" * 4 + "\u0301", "bad_characters", 4),
    ],
)
def test_a_name_that_is_too_much_is_told_which_limit_it_broke(alice, name, cause, most):
    for response in (
        alice.patch("/players/me", {"name": name}),
        alice.post("/leagues", {"name": name}),
    ):
        (error,) = response.json()["errors"]
        assert (error["cause"], error["params"]) == (cause, {"max": most})


def test_a_stored_name_stays_though_it_would_now_be_refused(alice):
    Player.objects.update(name=(stacked := "x" + "\u0301" * 23))
    assert alice.create()["seats"][0]["name"] == ok(alice.get("/players/me"))["name"] == stacked


def test_a_name_is_trimmed_and_composed_before_it_is_measured(alice):
    typed = " \u00a0" + "e\u0308" * 24 + "\r\n"
    assert ok(alice.patch("/players/me", {"name": typed}))["name"] == "ë" * 24


@pytest.mark.parametrize(
    "name",
    [
        *("", "  ", "x" * 25, "a\nb", "a\x00", "a\x1bb", "a\u2028b", "\u202eevil", "a\u2066b"),
        *("\u200b", "\u3164", "\u2800", "\u0301", 7, True, ["Al"], None),
        *("ass", "Big ASS Dice", "ass_1", "a\u200bss", "\uff41\uff53\uff53"),
    ],
)
def test_a_bad_name_is_refused_and_the_old_one_stays(alice, name):
    response = alice.patch("/players/me", {"name": name})
    assert refused(response) == (400, "invalid")
    assert response.json()["errors"][0]["field"] == "name"
    assert ok(alice.get("/players/me"))["name"] == "Alice"


def test_a_blocked_phrase_matches_only_as_a_whole(visitor):
    BlockedWord.objects.create(word="loaded dice")
    assert refused(visitor.post("/players", {"name": "Mr Loaded-Dice"})) == (400, "invalid")
    assert visitor.post("/players", {"name": "Loaded Nachos"}).status_code == 201


@pytest.mark.parametrize("header", ["Bearer nonsense", "Bearer", "Basic abc", "Bearer a b"])
@pytest.mark.parametrize("path", ["/players/me", "/presets"])
def test_a_bad_token_is_401_on_public_routes_too(visitor, path, header):
    response = visitor.request("GET", path, headers={"Authorization": header})
    assert refused(response) == (401, "not_authenticated")
    assert response.headers["WWW-Authenticate"] == "Bearer"


def test_the_scheme_may_be_in_any_case(visitor, alice):
    header = {"Authorization": f"bearer {alice.token}"}
    assert ok(visitor.request("GET", "/players/me", headers=header))["id"] == alice.id


def scores(player):
    stats = ok(player.get("/players/me/stats"))
    return stats["games"], stats["wins"], stats["points"]


def test_stats_count_finished_games(alice, bob):
    assert scores(alice) == (0, 0, 0)
    alice.create()
    alice.resign(alice.create(open_seats=1))
    alice.resign(alice.create())
    bob.resign(bob.join(alice.create(open_seats=1)))
    assert scores(alice) == (2, 1, 15)


def test_deleting_resigns_open_games_and_leaves_a_nameless_seat(alice, bob):
    game = bob.join(alice.create(open_seats=1))
    assert alice.delete("/players/me").status_code == 204
    assert refused(alice.get("/players/me")) == (401, "not_authenticated")
    game = bob.game(game)
    assert ([seat["name"] for seat in game["seats"]], game["winner"]) == ([None, "Bob"], 1)
    assert "alice" not in str(list(Player.objects.values())).lower()


def test_deleting_finishes_solo_and_daily_games_too(visitor, alice):
    alice.create()
    alice.attempt()
    alice.delete("/players/me")
    assert {(game.kind.mode, game.status) for game in Game.objects.all()} == {
        ("solo", "finished"),
        ("daily", "finished"),
    }
    (result,) = ok(visitor.get("/daily/today/leaderboard"))["results"]
    assert (result["name"], result["points"]) == (None, 0)


def test_a_ban_frees_friends_and_keeps_solo_games_for_its_lifting(alice, bob):
    solo, together = alice.create(), bob.join(alice.create(open_seats=1))
    players.set_banned(Player.objects.get(id=alice.id), True)
    assert refused(alice.post("/games", {"typo": 1})) == (403, "banned")
    assert bob.game(together)["winner"] == 1

    players.set_banned(Player.objects.get(id=alice.id), False)
    assert alice.game(solo) == solo


def second_device(visitor, code):
    return clients.Player(visitor.http, ok(visitor.post("/tokens", {"code": code}), 201))


def test_a_link_code_moves_a_player_with_games_and_streak_once(visitor, alice):
    game, code = alice.resign(alice.attempt()), alice.link_code()
    phone = second_device(visitor, code.lower().replace("-", " \u2013 "))
    assert (phone.id, phone.game(game)) == (alice.id, game)
    assert ok(phone.get("/daily/today"))["you"]["streak"] == 1
    assert refused(visitor.post("/tokens", {"code": code})) == (404, "not_found")


def redeem(visitor, code, key):
    return visitor.post("/tokens", {"code": code}, headers={"Idempotency-Key": key})


def test_only_the_same_key_uses_a_link_code_again_until_it_expires(visitor, alice, clock):
    code, unkeyed = alice.link_code(), alice.link_code()
    first = ok(redeem(visitor, code, "phone"), 201)
    clock.shift(dt.timedelta(minutes=9))
    assert ok(redeem(visitor, code.lower(), "phone"), 201) == first
    assert first["player"]["devices"] == 2

    assert second_device(visitor, unkeyed).id == alice.id
    for response in (
        redeem(visitor, code, "tablet"),
        visitor.post("/tokens", {"code": code}),
        redeem(visitor, unkeyed, "phone"),
    ):
        assert refused(response) == (404, "not_found")
    clock.shift(dt.timedelta(minutes=1))
    assert refused(redeem(visitor, code, "phone")) == (404, "not_found")


def test_a_repeated_key_never_revives_a_revoked_token(visitor, alice, clock):
    code = ok(alice.post("/players/me/recovery-code"), 201)["code"]
    phone = clients.Player(visitor.http, ok(redeem(visitor, code, "phone"), 201))
    assert ok(redeem(visitor, code, "phone"), 201)["token"] == phone.token
    phone.delete("/tokens/current")
    clock.shift(1)
    assert ok(redeem(visitor, code, "phone"), 201)["player"]["devices"] == 2
    assert refused(phone.get("/players/me")) == (401, "not_authenticated")


def test_a_player_is_told_what_ways_back_in_they_have(visitor, alice, bob):
    def ways_in(player):
        me = ok(player.get("/players/me"))
        return me["has_recovery_code"], me["devices"]

    ok(alice.post("/players/me/recovery-code"), 201)
    second_device(visitor, alice.link_code())
    assert (ways_in(alice), ways_in(bob)) == ((True, 2), (False, 1))
    alice.delete("/tokens/others")
    assert ways_in(alice) == (False, 1)


def test_a_link_code_expires_after_ten_minutes_and_is_cleared(visitor, alice, clock):
    code = alice.link_code()
    clock.shift(dt.timedelta(minutes=10))
    fresh = alice.link_code()
    assert refused(visitor.post("/tokens", {"code": code})) == (404, "not_found")
    clear_expired()
    assert LinkCode.objects.count() == 1
    assert second_device(visitor, fresh).id == alice.id


def test_signing_out_this_device_or_all_others(visitor, alice):
    phone, tablet = (second_device(visitor, alice.link_code()) for _ in range(2))
    assert phone.delete("/tokens/current").status_code == 204
    assert [p.get("/players/me").status_code for p in (alice, phone, tablet)] == [200, 401, 200]

    way_back = tablet.link_code()
    assert alice.delete("/tokens/others").status_code == 204
    assert [p.get("/players/me").status_code for p in (alice, tablet)] == [200, 401]
    assert refused(visitor.post("/tokens", {"code": way_back})) == (404, "not_found")


def test_put_renames_as_patch_does(alice):
    assert ok(alice.request("PUT", "/players/me", json={"name": " Zoë"}))["name"] == "Zoë"
    assert refused(alice.request("PUT", "/players/me", json={})) == (400, "invalid")
    assert refused(alice.request("PUT", "/players/me", data={"name": "Al"}))[0] == 415
    assert ok(alice.get("/players/me"))["name"] == "Zoë"
