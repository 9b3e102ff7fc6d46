import html
import importlib
import re
from collections import Counter
from random import Random

import pytest
from django.apps import apps
from django.contrib.admin.models import LogEntry
from django.contrib.auth.models import Group, Permission

from games.engine.presets import PRESETS
from games.models import Case
from games.services.tables import reactions
from tests.support.clients import ok, on_turn, refused

QUEUE = "games/case/"


def report(reporter, player, reason="name", **more):
    response = reporter.post("/reports", {"player_id": player.id, "reason": reason, **more})
    assert response.status_code == 204


def buttons(browser):
    """Those of the queue's first row."""
    found = re.findall(r'formaction="/admin/([^"]*)">([^<]*)<', browser.get(QUEUE).text)
    return {label: html.unescape(path) for path, label in reversed(found)}


@pytest.fixture
def game(alice, bob, carol):
    """Alice and Carol have reported Bob."""
    game = bob.join(alice.create(open_seats=1))
    report(alice, bob, "stalling", game_id=game["id"])
    report(alice, bob)
    report(carol, bob)
    return game


def test_the_queue_has_a_row_for_each_player_with_their_game(game, moderator, alice, bob):
    report(bob, alice, "other")
    bob.patch("/players/me", {"name": "Innocent"})
    assert moderator.rows(QUEUE) == ["Innocent", "Alice"]
    assert "Innocent Name 2, Stalling 1. Reported as Bob Latest game" in moderator.read(QUEUE)
    assert f"games/game/{game['id']}/change/" in moderator.get(QUEUE).text
    assert "Stalling Bob Read Alice" in moderator.read(
        f"{QUEUE}{Case.objects.earliest('id').id}/change/"
    )


@pytest.mark.parametrize(
    ("label", "done", "status", "keeps_name"),
    [
        ("Dismiss", "Reports dismissed", 200, True),
        ("Reset name", "Name reset", 200, False),
        ("Ban", "Banned", 403, True),
    ],
)
def test_one_step_deals_with_one_player_once(
    moderator, alice, bob, carol, label, done, status, keeps_name
):
    report(alice, bob)
    report(alice, carol)
    path = buttons(moderator)[label]
    assert f"{done}: Bob" in moderator.submit(path)
    assert "done already" in moderator.submit(path)
    assert bob.get("/players/me").status_code == status
    assert moderator.rows(QUEUE) == [ok(carol.get("/players/me"))["name"]] == ["Carol"]
    (closed,) = moderator.rows(QUEUE, state="closed")
    assert closed.startswith("Bob") == keeps_name
    assert Case.objects.get(player=bob.id).outcome == done
    entry = LogEntry.objects.get()
    assert (entry.object_id, entry.object_repr, entry.change_message) == (bob.id, "Bob", done)


def test_a_reset_closes_only_the_reports_of_that_name(game, moderator, alice, bob, carol):
    report(alice, carol)
    moderator.submit(buttons(moderator)["Reset name"])
    name = ok(bob.get("/players/me"))["name"]
    assert moderator.rows(QUEUE) == [name, "Carol"]
    queue = moderator.read(QUEUE)
    assert f"{name} Stalling 1 Latest game" in queue
    assert "Carol Name 1" in queue
    assert queue.count("Dismiss Ban") == 1
    assert f"{name} Name 2. Reported as Bob" in moderator.read(QUEUE, state="closed")


def test_the_queue_resets_no_name_that_nobody_reported(game, moderator, bob, carol):
    stale = buttons(moderator)["Reset name"]
    bob.patch("/players/me", {"name": "Innocent"})
    report(carol, bob, "cheating")
    assert list(buttons(moderator)) == ["Ban", "Dismiss"]
    assert "does not apply: Innocent" in moderator.submit(stale)
    assert ok(bob.get("/players/me"))["name"] == "Innocent"


def test_ticked_rows_are_confirmed_with_the_reports_that_would_close(game, moderator, carol, bob):
    ticked = {"action": "dismiss", "index": 0, "_selected_action": Case.objects.get().id}
    report(carol, bob, "cheating")
    assert "Bob : Name 2, Cheating 1, Stalling 1" in moderator.submit(QUEUE, **ticked)


def case_page(browser):
    return browser.read(f"{QUEUE}{Case.objects.earliest('id').id}/change/")


def react(player, game, *reactions):
    for reaction in reactions:
        assert (
            player.post(f"/games/{game['id']}/reactions", {"reaction": reaction}).status_code == 204
        )


def test_a_report_of_stalling_shows_who_kept_whom_waiting(moderator, alice, bob, clock):
    game = bob.join(alice.create(open_seats=1, turn_seconds=60))
    slow, quick = (bob, alice) if game["turn"]["seat"] == 1 else (alice, bob)
    for count, (player, seconds) in enumerate([(slow, 50), (quick, 2)], 1):
        clock.shift(seconds)
        ok(player.send(player.game(game), "bids", {"count": count, "face": 2}))
    report(quick, slow, "stalling", game_id=game["id"])
    name = ok(slow.get("/players/me"))["name"]
    clock.shift(55)
    assert f"{name} (on turn now) 2 0:00:52 0:00:55 0 -" in case_page(moderator)
    clock.shift(5)
    page = case_page(moderator)
    assert "A turn has 60 seconds." in page
    assert re.search(rf"{name} (\(on turn now\) )?2 0:00:55 0:01:00 1 -", page)
    assert "1 0:00:02 0:00:02 0 -" in page


def test_a_wait_that_a_rival_ended_by_resigning_is_still_the_stallers(moderator, alice, bob, clock):
    game = bob.join(alice.create(open_seats=1, turn_seconds=0))
    slow, quick = (bob, alice) if game["turn"]["seat"] == 1 else (alice, bob)
    clock.shift(3600)
    quick.resign(game)
    clock.shift(3600)
    page = moderator.read(f"games/game/{game['id']}/change/")
    assert f"{ok(slow.get('/players/me'))['name']} 1 1:00:00 1:00:00 0" in page


@pytest.mark.parametrize("preset", PRESETS)
def test_waits_are_counted_under_every_preset(moderator, alice, bob, clock, preset):
    game, rng, waits = bob.join(alice.create(preset=preset, open_seats=1)), Random(1), Counter()
    while game["status"] == "playing" and waits.total() < 12:
        player, view = on_turn([alice, bob], game)
        clock.shift(7)
        game = player.move(view, rng)["game"]
        waits[player] += 1
    page = moderator.read(f"games/game/{game['id']}/change/").replace("(on turn now) ", "")
    for name, player in [("Alice", alice), ("Bob", bob)]:
        assert f"{name} {waits[player]} 0:00:07 0:00:07 0" in page


def test_a_reported_games_reactions_are_kept_until_it_is_dealt_with(
    game, moderator, alice, bob, carol, clock
):
    react(bob, game, "laugh", "hurry", "hurry")
    react(carol, unreported := carol.join(alice.create(open_seats=1)), "hello")
    clock.shift(reactions.KEPT_FOR * 2)
    reactions.clear_old()
    assert "hurry 2, laugh 1" in case_page(moderator)
    assert "no longer kept: 1." in moderator.read(f"games/game/{unreported['id']}/change/")
    moderator.submit(buttons(moderator)["Dismiss"])
    reactions.clear_old()
    assert "no longer kept: 3." in case_page(moderator)


def test_a_report_that_came_meanwhile_is_not_closed_unseen(game, moderator, carol, bob):
    path = buttons(moderator)["Dismiss"]
    report(carol, bob, "cheating")
    assert "changed since you looked: Bob" in moderator.submit(path)
    assert moderator.rows(QUEUE) == ["Bob"]


def test_the_queue_gives_no_power_over_players_by_itself(game, moderator, bob):
    path = buttons(moderator)["Ban"]
    Group.objects.get().permissions.remove(Permission.objects.get(codename="moderate_player"))
    assert list(buttons(moderator)) == ["Dismiss"]
    assert moderator.post(path).status_code == 403
    ok(bob.get("/players/me"))


def test_a_group_of_moderators_gains_the_queue_under_any_name(moderator, alice):
    Group.objects.update(name="Wardens")
    Group.objects.get().permissions.remove(*Permission.objects.filter(codename__endswith="_case"))
    bystanders = Group.objects.create(name="Bystanders")
    assert moderator.get(QUEUE).status_code == 403
    importlib.import_module("daily.migrations.0005_moderators_take_reports").grant(apps, None)
    assert moderator.get(QUEUE).status_code == 200
    assert not bystanders.permissions.exists()


def test_a_ban_from_the_queue_frees_the_table(game, moderator, alice, bob):
    moderator.submit(buttons(moderator)["Ban"])
    assert refused(bob.post("/matches")) == (403, "banned")
    assert alice.game(game)["winner"] == 0


def test_a_question_about_several_rows_counts_players(moderator, game, alice, bob):
    report(bob, alice)
    ids = list(Case.objects.values_list("id", flat=True))
    assert "Dismiss: 2 reported players" in moderator.read(f"{QUEUE}dismiss/", id=ids)
