import re

import pytest
from django.contrib import admin
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from daily.models import Attempt
from games.admin.base import RecordAdmin
from games.models import Player


@pytest.fixture
def short_pages(monkeypatch):
    monkeypatch.setattr(RecordAdmin, "list_per_page", 2)


@pytest.mark.parametrize(
    ("typed", "found"),
    [
        ("al", ["Al", "Alice"]),
        ("  ALI", ["Alice"]),
        ("STRASS", ["Straße"]),
        ("al_", []),
        ("%", ["%🎲"]),
        ("lice", ["Alice"]),
    ],
)
def test_players_are_found_by_any_part_of_their_name(moderator, visitor, typed, found):
    for name in ("Alice", "Straße", "%🎲", "Al"):
        visitor.new_player(name)
    assert moderator.rows("games/player/", q=typed) == found


def test_players_and_games_are_found_by_id(moderator, alice, bob):
    game = alice.create()
    bob.create()
    assert moderator.rows("games/player/", q=bob.id.upper()) == ["Bob"]
    assert "Bob" not in moderator.read("games/game/", player=alice.id)
    assert len(moderator.rows("games/game/", q=game["id"])) == 1
    assert moderator.rows("games/game/", q="Alice") == []


def test_a_table_that_closed_unplayed_is_not_called_finished(moderator, alice):
    played, table = alice.resign(alice.create()), alice.create(open_seats=1)
    assert alice.post(f"/games/{table['id']}/close").is_success
    for game, status in ((played, "Finished"), (table, "Closed unplayed")):
        assert f"classic {status} Alice" in moderator.read("games/game/", q=game["id"])
        assert f"Status {status}" in moderator.read(f"games/game/{game['id']}/change/")


def test_pages_reach_every_row_once_through_ties(moderator, visitor, short_pages, clock):
    names = ["ann", "ANN", "Ann", "aNN", "anN", "Anna", "Bob"]
    for name in names:
        visitor.new_player(name)
        clock.shift(1)
    assert moderator.rows("games/player/") == names[::-1]
    assert sorted(moderator.rows("games/player/", q="an")) == sorted(names[:-1])
    Player.objects.update(created_at=timezone.now())
    assert sorted(moderator.rows("games/player/")) == sorted(names)


def test_results_are_filtered(moderator, alice, bob, carol, short_pages):
    for player in (alice, bob):
        player.resign(player.attempt())
    date = carol.attempt()["daily"]["date"]
    Attempt.objects.filter(player=alice.id).update(lucky_calls=True)
    moderator.take("daily/attempt/disqualify", Attempt.objects.get(player=bob.id).id, reason="No")

    def names(**params):
        return [row.split()[0] for row in moderator.rows("daily/attempt/", **params)]

    assert names(day=date, flag="either") == ["Carol", "Bob", "Alice"]
    assert names(flag="shared-address") == ["Carol", "Bob"]
    assert names(flag="lucky-calls") == names(player=alice.id) == ["Alice"]
    assert names(standing="disqualified") == ["Bob"]
    assert names(standing="playing") == ["Carol"]
    assert names(day="2001-01-01") == []


def test_no_page_counts_rows_or_asks_once_a_row(moderator, visitor, result):
    pages = ["games/player/", "games/game/", "daily/attempt/", "daily/day/", "admin/logentry/"]
    pages.append("daily/league/")

    def queries():
        player = visitor.new_player()
        player.resign(player.attempt())
        player.found()
        moderator.take("games/player/reset-name", player.id)
        made = []
        for page in [*pages, f"daily/day/{result.day_id}/change/"]:
            with CaptureQueriesContext(connection) as captured:
                moderator.read(page)
            made += [query["sql"] for query in captured]
        return made

    queries()  # Fills the cache of content types.
    few, more = queries(), queries()
    assert len(more) == len(few) > len(pages)
    assert not [sql for sql in more if "COUNT(" in sql]


def test_no_page_prints_a_missing_value_as_none(operator, result, alice, bob, carol, new_app):
    operator.take("daily/attempt/disqualify", result.id, reason="Scouted")
    new_app("Chat")
    alice.attempt(), bob.attempt(), carol.attempt(), carol.found()
    alice.resign(alice.create(open_seats=1))
    alice.match(seats=3)
    bob.match(seats=2)
    match = carol.match(seats=2)
    bob.post("/reports", {"player_id": carol.id, "reason": "other", "game_id": match["id"]})
    carol.delete("/players/me")
    bob.match(seats=2, against_computers=True)
    assert "Standing Disqualified Reason for disqualifying Scouted" in operator.read(
        f"daily/attempt/{result.id}/change/"
    )
    for model in admin.site._registry:
        listing = f"{model._meta.app_label}/{model._meta.model_name}/"
        rows = [f"{listing}{row.pk}/change/" for row in model.objects.all()[:8]]
        for path in (listing, *rows):
            assert not re.findall(r".{0,30}\bNone\b.{0,30}", operator.read(path)), path
