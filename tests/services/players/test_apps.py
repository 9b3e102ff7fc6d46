import io
import json

import pytest
from django.core.management import CommandError, call_command

from games.models import App, Player, Tie
from games.services.players import apps, players
from tests.support import clients
from tests.support.apps import AppServer
from tests.support.clients import ok, refused


def name_of(player):
    return ok(player.get("/players/me"))["name"]


def works(player):
    return player.get("/players/me").is_success


@pytest.fixture
def create_app(monkeypatch):
    # Migrating would close the connection that holds the test's transaction.
    monkeypatch.setattr("games.management.commands.create_app.call_command", lambda *_, **__: None)

    def run(*arguments):
        out = io.StringIO()
        call_command("create_app", *arguments, stdout=out)
        return json.loads(out.getvalue())

    return run


def test_the_command_prints_a_key_that_works_and_is_not_stored(visitor, create_app):
    made = create_app("Bot", "--webhook", "http://bot:8080/dice?from=us")
    assert set(made) == {"key", "webhook_secret"}
    AppServer(visitor.http, made["key"]).sign_in("dora", 201)
    assert made["key"] not in str(list(App.objects.values()))


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["Bot"], "already exists"),
        ([" "], "name: .*blank"),
        *(
            (["New", "--webhook", url], "http or https URL")
            for url in ("bot.example", "ftp://bot", "http://", "http://bot:x/", "http://a b/")
        ),
    ],
)
def test_the_command_says_what_is_wrong(bot, create_app, arguments, complaint):
    with pytest.raises(CommandError, match=complaint):
        create_app(*arguments)


def test_a_known_id_gets_a_fresh_token_and_keeps_its_name(bot):
    first, again = bot.sign_in("dora", 201, name="Dora"), bot.sign_in("dora", 200, name="D" * 99)
    assert (again.id, name_of(again), name_of(first)) == (first.id, "Dora", "Dora")
    assert again.token != first.token


def test_ids_are_compared_exactly_and_within_one_app(bot, new_app):
    ids = ["dora", "Dora", "dora ", " ", "山田", "🎲" * 128]
    found = [bot.sign_in(id, 201) for id in ids] + [new_app("Other").sign_in("dora", 201)]
    assert [bot.sign_in(id, 200).id for id in ids] == [player.id for player in found[:-1]]


@pytest.mark.parametrize(
    ("field", "value"),
    [
        *(("external_id", id) for id in ("", "x" * 129, 7, None, "a\0b")),
        *(("name", "x" * 25), ("code", ""), ("extra", 1)),
    ],
)
def test_bad_input_names_its_field_and_makes_no_player(bot, field, value):
    problem = ok(bot.post("/app/players", {"external_id": "dora", field: value}), 400)
    assert [error["field"] for error in problem["errors"]] == [field]
    assert not Player.objects.exists()


def test_a_key_and_a_token_each_work_only_on_their_own_routes(bot, alice, visitor):
    for path in ("/players/me", "/games", "/presets", "/daily/today"):
        assert refused(bot.get(path)) == (401, "not_authenticated")
    for caller in (visitor, alice, bot.sign_in("dora")):
        response = caller.post("/app/players", {"external_id": "dora"})
        assert refused(response) == (401, "not_authenticated")


def test_a_link_code_ties_a_player_who_keeps_everything(bot, alice, visitor):
    game, code = alice.create(), alice.link_code()
    linked = bot.sign_in("a", 201, code=f"{code.lower()}.", name="Other")
    assert (linked.id, name_of(linked), linked.game(game)) == (alice.id, "Alice", game)
    assert works(alice)
    assert refused(visitor.post("/tokens", {"code": code})) == (404, "not_found")
    assert refused(bot.ask("b", code=code)) == (404, "not_found")


def test_linking_is_safe_to_repeat_but_a_wrong_code_is_never_taken_for_right(bot, alice):
    code = alice.link_code()
    bot.sign_in("a", 201, code=code)
    for again in (code, alice.link_code()):
        assert bot.sign_in("a", 200, code=again).id == alice.id
    assert refused(bot.ask("a", code="AAAA-AAAA-AAAA")) == (404, "not_found")


def test_a_recovery_code_or_an_expired_one_ties_nobody(bot, alice, clock):
    codes = [alice.link_code(), ok(alice.post("/players/me/recovery-code"), 201)["code"]]
    clock.shift(601)
    for code in codes:
        assert refused(bot.ask("a", code=code)) == (404, "not_found")
    assert not Tie.objects.exists()


def test_an_id_or_a_player_tied_elsewhere_is_refused_and_the_code_is_not_spent(bot, new_app):
    dora, _ = bot.sign_in("dora"), bot.sign_in("emil")
    code = dora.link_code()
    for id in ("emil", "new"):
        assert refused(bot.ask(id, code=code)) == (409, "already_linked")
    assert new_app("Other").sign_in("d", 201, code=code).id == dora.id


def test_signing_others_out_unties_every_app_but_the_callers(bot, new_app, alice):
    other = new_app("Other")
    by_bot, by_other = (app.sign_in("a", code=alice.link_code()) for app in (bot, other))
    neighbour = other.sign_in("b")
    by_bot.delete("/tokens/others")
    assert [works(p) for p in (by_bot, by_other, alice, neighbour)] == [True, False, False, True]
    assert bot.sign_in("a", 200).id == alice.id != other.sign_in("a", 201).id
    assert other.sign_in("b", 200).id == neighbour.id
    assert Player.objects.get(id=alice.id).tied


def test_a_token_that_no_app_made_unties_them_all(bot, visitor):
    dora = bot.sign_in("dora")
    credentials = ok(visitor.post("/tokens", {"code": dora.link_code()}), 201)
    clients.Player(visitor.http, credentials).delete("/tokens/others")
    assert bot.sign_in("dora", 201).id != dora.id
    assert not Player.objects.get(id=dora.id).tied


def test_a_banned_player_is_refused_by_id_and_by_code(bot, alice):
    dora, code = bot.sign_in("dora"), alice.link_code()
    for player in Player.objects.all():
        players.set_banned(player, True)
    assert refused(bot.ask("dora")) == refused(bot.ask("a", code=code)) == (403, "banned")
    players.set_banned(Player.objects.get(id=dora.id), False)
    assert bot.sign_in("dora", 200).id == dora.id


def test_deleting_a_player_frees_the_id(bot):
    dora = bot.sign_in("dora")
    dora.delete("/players/me")
    assert bot.sign_in("dora", 201).id != dora.id


def test_the_newest_twenty_of_an_apps_tokens_work_whatever_the_clock_does(
    bot, new_app, alice, clock
):
    others = [alice, new_app("Other").sign_in("a", code=alice.link_code())]
    made = [bot.sign_in("a", code=alice.link_code())]
    for _ in range(22):
        clock.shift(-1)
        made.append(bot.sign_in("a"))
    assert [works(player) for player in made + others] == [False] * 3 + [True] * 22


def test_deleting_an_app_ends_its_tokens_and_ties_alone(bot, new_app, alice):
    dora, linked = bot.sign_in("dora"), bot.sign_in("a", code=alice.link_code())
    by_other = new_app("Other").sign_in("a", code=alice.link_code())
    apps.delete(App.objects.get(name="Bot"))
    assert [works(p) for p in (dora, linked, alice, by_other)] == [False, False, True, True]
    assert [Player.objects.get(id=p.id).tied for p in (dora, alice)] == [False, True]
    assert refused(bot.ask("dora")) == (401, "not_authenticated")
