import html
import importlib
import re

import pytest
from django.apps import apps
from django.contrib.admin.models import LogEntry
from django.contrib.auth.models import Group, Permission

from games.models import Case
from tests.support.clients import ok, refused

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
    assert "Name 2, Stalling 1 Latest game" in moderator.read(QUEUE)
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
def test_one_step_deals_with_a_player_once(game, moderator, bob, label, done, status, keeps_name):
    path = buttons(moderator)[label]
    assert f"{done}: 1 reported player." in moderator.submit(path)
    assert "does not apply" in moderator.submit(path)
    assert bob.get("/players/me").status_code == status
    assert moderator.rows(QUEUE) == []
    (closed,) = moderator.rows(QUEUE, state="closed")
    assert closed.startswith("Bob") == keeps_name
    entry = LogEntry.objects.get()
    assert (entry.object_id, entry.object_repr, entry.change_message) == (bob.id, "Bob", done)


def test_a_report_that_came_meanwhile_is_not_closed_unseen(game, moderator, carol, bob):
    path = buttons(moderator)["Dismiss"]
    report(carol, bob, "cheating")
    assert "changed since you looked" in moderator.submit(path)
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
