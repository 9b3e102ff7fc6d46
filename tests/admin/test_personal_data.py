"""Erasing a player, by any of the three routes, and what support can do for one."""

import datetime as dt
from importlib import import_module

import pytest
from django.apps import apps as django_apps
from django.contrib.admin.models import LogEntry
from django.contrib.auth.models import Permission, User

from daily.models import Attempt
from games import tasks
from games.models import Case, Erasure, Notice, Player, Report
from games.services.players import erasure
from games.services.webhooks import deliveries
from games.services.webhooks.sending import Failure
from tests.support.clients import ok, play_out_together, refused
from tests.support.database import tables_holding

PLAYERS = "games/player/"
FORMER_NAME, NAME, EXTERNAL_ID = "Quillon", "Zebedée", "chat:8035+1110"
TRACES = (FORMER_NAME, NAME, "Zebed", EXTERNAL_ID)


@pytest.fixture
def live_a_full_life(bot, alice, operator):
    """Leave a player's names and id in every place that can take them. They end up banned."""

    def live(external_id, former_name, name):
        player = bot.sign_in(external_id, name=former_name)
        ok(player.post("/games", {}, headers={"Idempotency-Key": f"{external_id}/1"}), 201)
        ok(player.post("/leagues", {"name": "Ours"}, headers={"Idempotency-Key": external_id}), 201)
        ok(player.post("/players/me/recovery-code"), 201)
        game = play_out_together([player, alice], alice.join(player.create(open_seats=1)))
        attempt = Attempt.objects.get(game=player.resign(player.attempt())["id"])
        report = {"player_id": player.id, "reason": "name", "game_id": game["id"]}

        assert alice.post("/reports", report).is_success
        case = Case.objects.get(player=player.id)
        operator.take("games/case/reset-name", case.id, reason=f"{former_name} is rude")
        ok(player.patch("/players/me", {"name": name}))
        assert alice.post("/reports", report).is_success
        player.block(alice)
        operator.take("daily/attempt/disqualify", attempt.id, reason=f"{name} scouted")
        operator.take("games/player/ban", player.id, reason=f"{name}: see {external_id}")
        return player

    return live


@pytest.fixture(params=["by themselves", "by their app", "by support"])
def erase(request, bot, operator):
    def erase(player):
        if request.param == "by support":
            assert "Erased" in operator.take(f"{PLAYERS}erase", player.id, reason=f"{NAME} asked")
        elif request.param == "by their app":
            asked = bot.request("DELETE", "/app/players", params={"external_id": EXTERNAL_ID})
            assert asked.status_code == 204
        else:
            assert player.delete("/players/me").status_code == 204

    return erase


def log_of(player):
    attempts = [str(each.id) for each in Attempt.objects.filter(player=player.id)]
    entries = LogEntry.objects.filter(object_id__in=[player.id, *attempts]).order_by("id")
    return list(entries.values_list("object_repr", "change_message"))


def test_no_table_holds_an_erased_players_names_or_id(live_a_full_life, erase, bot, clock):
    player = live_a_full_life(EXTERNAL_ID, FORMER_NAME, NAME)
    bystander = live_a_full_life("chat:2", "Yorick", "Xanthe")

    def kept_of_bystander():
        places = [tables_holding(text) for text in ("chat:2", "Yorick", "Xanthe")]
        return places, log_of(bystander), ok(bystander.get("/players/me/export"))

    before = kept_of_bystander()
    assert tables_holding(*TRACES) >= {
        *("games_player", "games_tie", "games_report", "games_idempotencykey"),
        *("daily_attempt", "daily_membership", "django_admin_log"),
    }

    erase(player)
    assert tables_holding(*TRACES) == {"games_notice"}
    notice = Notice.objects.get(body__contains=EXTERNAL_ID)
    assert notice.type == "player.deleted"
    deliveries.settle([deliveries.Outcome(notice)])
    assert tables_holding(*TRACES) == set()

    assert log_of(player)[:3] == [
        ("(deleted player)", "Name reset"),
        ("(deleted player) on 2027-03-10", "Disqualified"),
        ("(deleted player)", "Banned"),
    ]
    assert refused(player.get("/players/me/export")) == (401, "not_authenticated")
    assert refused(bot.get("/app/players", external_id=EXTERNAL_ID)) == (404, "not_found")
    clock.shift(erasure.LOOK_AGAIN_AFTER)
    tasks.prune()
    assert kept_of_bystander() == before


def test_the_notice_of_a_deletion_goes_when_it_is_given_up(bot, clock):
    assert bot.sign_in(EXTERNAL_ID).delete("/players/me").status_code == 204
    clock.shift(deliveries.RETRIED_FOR)
    deliveries.settle([deliveries.Outcome(Notice.objects.get(), Failure("no answer"))])
    assert tables_holding(EXTERNAL_ID) == set()


def test_a_report_that_commits_just_after_an_erasure_loses_the_name_too(visitor, alice, clock):
    player = visitor.new_player(NAME)
    assert alice.post("/reports", {"player_id": player.id, "reason": "name"}).is_success
    assert player.delete("/players/me").status_code == 204
    Report.objects.update(name=NAME)
    clock.shift(erasure.LOOK_AGAIN_AFTER)
    tasks.prune()
    assert (tables_holding(NAME), Erasure.objects.count()) == (set(), 0)


def test_the_upgrade_forgets_those_whom_earlier_releases_deleted(live_a_full_life, bot):
    player = live_a_full_life(EXTERNAL_ID, FORMER_NAME, NAME)
    bystander = live_a_full_life("chat:2", "Yorick", "Xanthe")
    before = log_of(bystander), tables_holding("Xanthe")
    row = Player.objects.get(id=player.id)
    Player.objects.filter(id=player.id).update(name=None, folded_name="")
    row.ties.all().delete()
    row.memberships.all().delete()
    import_module("daily.migrations.0010_forget_deleted_players").forget(django_apps, None)
    assert tables_holding(*TRACES) == set()
    assert (log_of(bystander), tables_holding("Xanthe")) == before


@pytest.mark.parametrize(
    "external_id", [EXTERNAL_ID, " 80 35 ", "0193f9a0-5c00-7000-8000-000000000000", "Ü%_"]
)
def test_support_finds_a_player_by_an_apps_id(bot, new_app, operator, external_id):
    bot.sign_in(external_id, name="Ann")
    new_app("Other").sign_in(external_id, name="Ben")
    bot.sign_in(f"{external_id}0", name="Cat")
    assert sorted(operator.rows(PLAYERS, q=external_id)) == ["Ann", "Ben"]


def test_a_pasted_id_is_found_beside_names_that_hold_it(bot, visitor, operator):
    player = bot.sign_in("U4711", name="Ann")
    visitor.new_player("u4711 fan")
    assert operator.rows(PLAYERS, q=" U4711\t") == ["Ann", "u4711 fan"]
    assert "Their ids at apps Bot U4711" in operator.read(f"{PLAYERS}{player.id}/change/")


def test_supports_export_is_logged_and_holds_no_cup_or_invite(alice, bob, operator):
    bob.join(alice.create(open_seats=1))
    assert f"{alice.id}/export/" in operator.get(f"{PLAYERS}{alice.id}/change/").text
    theirs, own = ok(operator.get(f"{PLAYERS}{alice.id}/export/")), alice.get("/players/me/export")
    assert theirs | {"games": None} == ok(own) | {"games": None}
    assert [(game["you"], game["invite"]) for game in theirs["games"]] == [(None, None)]
    assert log_of(alice) == [("Alice", "Data exported")]
    assert alice.delete("/players/me").is_success
    assert operator.get(f"{PLAYERS}{alice.id}/export/").status_code == 404


def test_it_takes_a_permission_that_moderators_lack(bot, moderator, browser_of):
    player = bot.sign_in("U4711", name="Ann")
    page, export = f"{PLAYERS}{player.id}/change/", f"{PLAYERS}{player.id}/export/"
    for word in ("Erase", "Export", "U4711"):
        assert word not in moderator.read(page)
    assert moderator.get(export).status_code == 403
    assert moderator.post(f"{PLAYERS}erase/?id={player.id}").status_code == 403
    assert browser_of().get(export).url.path == "/admin/login/"

    permission = Permission.objects.get(codename="handle_personal_data")
    User.objects.get(username="mona").user_permissions.add(permission)
    assert ok(moderator.get(export))["player"]["name"] == "Ann"
    assert f"Ann : id {player.id}" in moderator.read(f"{PLAYERS}erase/", id=player.id)
    assert "Erased" in moderator.take(f"{PLAYERS}erase", player.id)
    assert "done already" in moderator.take(f"{PLAYERS}erase", player.id)


def test_a_result_whose_game_was_removed_can_still_be_moderated(result, clock, settings, request):
    settings.KEEP_DAYS = 30
    clock.shift(dt.timedelta(days=31))
    tasks.prune()
    operator = request.getfixturevalue("operator")
    assert "Game Removed" in operator.read(f"daily/attempt/{result.id}/change/")
    assert "Disqualified" in operator.take("daily/attempt/disqualify", result.id, reason="Scouted")
