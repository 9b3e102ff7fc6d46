"""A player's export, and what they and their app can do even after a ban."""

import datetime as dt

import pytest

from daily.api import export
from games.models import Player, Token
from games.services.players import players
from tests.support.clients import ok, refused


def ban(player):
    players.set_banned(Player.objects.get(id=player.id), True)


def delete(app, external_id):
    return app.request("DELETE", "/app/players", params={"external_id": external_id})


def test_an_export_has_all_of_a_players_own_and_nothing_of_others(
    bot, bob, carol, clock, monkeypatch
):
    monkeypatch.setattr(export, "ROWS_AT_ONCE", 2)
    zoe = bot.sign_in("chat:1", name="Zoë")
    for reason in ("name", "cheating", "other"):
        clock.shift(dt.timedelta(days=1))
        for player, other in ((zoe, bob), (bob, carol)):
            player.resign(player.attempt())
            assert player.post("/reports", {"player_id": other.id, "reason": reason}).is_success
    assert carol.post("/reports", {"player_id": zoe.id, "reason": "stalling"}).is_success
    playing = bob.join(zoe.create(open_seats=1))
    zoe.create()
    league = zoe.join_league(bob.found())
    carol.found("Theirs")
    zoe.block(carol)
    carol.block(zoe)
    code = ok(zoe.post("/players/me/recovery-code"), 201)["code"]

    response = zoe.get("/players/me/export")
    own = ok(response)
    assert "attachment" in response.headers["Content-Disposition"]
    assert own["player"] == ok(zoe.get("/players/me"))
    assert own["stats"] == ok(zoe.get("/players/me/stats"))
    assert own["games"] == ok(zoe.get("/games"))["results"]
    in_spanish = ok(zoe.get("/players/me/export", lang="es"))
    assert in_spanish["games"] == ok(zoe.get("/games", lang="es"))["results"]
    assert own["blocks"] == ok(zoe.get("/blocks"))["results"]
    assert [row["date"] for row in own["daily"]] == ["2027-03-13", "2027-03-12", "2027-03-11"]
    assert [row["id"] for row in own["leagues"]] == [league["id"]]
    assert [(row["player_id"], row["reason"]) for row in own["reports"]] == [
        (bob.id, reason) for reason in ("other", "cheating", "name")
    ]
    assert own["apps"] == [{"app": "Bot", "external_id": "chat:1"}]
    seed = Player.objects.get(id=zoe.id).seats.get(game=playing["id"]).game.seed.hex()
    for secret in (zoe.token, code, seed, *Token.objects.values_list("digest", flat=True)):
        assert secret not in response.text
    assert ok(bot.get("/app/players/export", external_id="chat:1")) == own


def test_a_new_players_export_has_empty_lists(alice):
    own = ok(alice.get("/players/me/export"))
    assert [own[name] for name in ("games", "daily", "leagues", "blocks", "reports")] == [[]] * 5


def test_exports_are_limited(alice, bob, settings):
    settings.RATE_LIMITS = True
    statuses = [alice.get("/players/me/export").status_code for _ in range(31)]
    assert statuses == [200] * 30 + [429]
    ok(bob.get("/players/me/export"))


def test_a_banned_player_can_export_and_delete_and_nothing_else(alice, bob):
    game, others = alice.create(), bob.create()
    alice.attempt()
    ban(alice)
    for response in (alice.get("/players/me"), alice.patch("/players/me", {"name": "Al"})):
        assert refused(response) == (403, "banned")
    own = ok(alice.get("/players/me/export"))
    assert own["banned_at"]
    assert game in own["games"]
    assert alice.delete("/players/me").status_code == 204
    assert refused(alice.delete("/players/me")) == (401, "not_authenticated")
    assert ok(bob.get("/daily/today"))["players"] == 0
    assert bob.game(others) == others


@pytest.mark.parametrize("external_id", ["chat:1", " a+b &c=%41 ", "ユーザー"])
def test_an_app_finds_and_deletes_only_its_own_user(bot, new_app, external_id):
    other_app = new_app("Other")
    user, neighbour = bot.sign_in(external_id), bot.sign_in(f"{external_id}2")
    namesake = other_app.sign_in(external_id)
    found = ok(bot.get("/app/players", external_id=external_id))
    assert found == {"player": ok(user.get("/players/me")), "banned": False}
    assert found["player"]["devices"] == 1
    for response in (
        other_app.get("/app/players", external_id=f"{external_id}2"),
        other_app.get("/app/players/export", external_id=f"{external_id}2"),
        delete(other_app, f"{external_id}2"),
    ):
        assert refused(response) == (404, "not_found")

    ban(user)
    assert ok(bot.get("/app/players", external_id=external_id))["banned"]
    assert [delete(bot, external_id).status_code for _ in range(2)] == [204, 404]
    assert refused(user.get("/players/me")) == (401, "not_authenticated")
    for bystander in (neighbour, namesake):
        ok(bystander.get("/players/me"))
    assert bot.sign_in(external_id, 201).id != user.id


@pytest.mark.parametrize("external_id", ["", "a\0", "a" * 129])
def test_an_app_that_names_no_usable_id_deletes_nobody(bot, external_id):
    user = bot.sign_in("a")
    assert refused(delete(bot, external_id)) == (400, "invalid")
    assert refused(delete(user, "a")) == (401, "not_authenticated")
    ok(user.get("/players/me"))
