"""A player's `play` is the sum of their games' summaries, whatever becomes of the games."""

import datetime as dt

import pytest
from django.db import connection
from django.utils import timezone

from daily.models import DailySettings
from daily.tasks import turn_day
from games import bots, tasks
from games.engine.moves import Claim
from games.models import Game, PlayerTotals, Preset, Seat, Setback, WithheldBluffs
from tests.support.clients import ok, play_out_together
from tests.support.recount import play_of

MINUTE, MONTH = dt.timedelta(minutes=1), dt.timedelta(days=31)
CLOSING = dt.timedelta(hours=13)


def stats(player):
    return ok(player.get("/players/me/stats"))


@pytest.fixture
def settle(clock):
    def run_jobs():
        clock.shift(MINUTE)
        tasks.pack_finished()
        tasks.count_play()

    return run_jobs


@pytest.fixture
def game(alice, bob, rng):
    table = bob.join(alice.create(open_seats=1, bots=["easy"], rules={"dice": 2}))
    return play_out_together([alice, bob], table, rng)


@pytest.fixture
def unseen_bluff(alice, settle, monkeypatch):
    """A daily game in which Alice claimed five 5s, and her cup was never lifted."""
    DailySettings.objects.update(preset=Preset.objects.get(slug="poker-duel"), bots=("easy",))
    game = alice.attempt()
    monkeypatch.setattr(bots, "choose", lambda *_: Claim("five_of_a_kind", (6,)))
    ok(alice.send(game, "claims", {"hand": "five_of_a_kind", "faces": [5]}))
    alice.resign(game)
    settle()
    return game


def test_a_finish_gives_a_time_that_a_rematch_leaves_and_places_that_ties_share(alice, clock):
    game = alice.create(bots=["easy"] * 2)
    assert (game["finished_at"], {seat["place"] for seat in game["seats"]}) == (None, {None})
    clock.shift(MINUTE)
    alice.resign(game)
    clock.shift(MINUTE)
    ok(alice.post(f"/games/{game['id']}/rematch"), 201)
    game = alice.game(game)
    assert game["finished_at"] == "2027-03-10T12:01:00Z"
    assert [seat["place"] for seat in game["seats"]] == [3, 1, 1]


def test_a_table_that_never_started_has_no_places_and_counts_for_nothing(alice, clock, settle):
    table = alice.create(open_seats=1, bots=["easy"])
    clock.shift(MONTH)
    assert [seat["place"] for seat in alice.game(table)["seats"]] == [None, None]
    summary = ok(alice.get(f"/games/{table['id']}/summary"))
    assert (summary["rounds"], [seat["bids"] for seat in summary["seats"]]) == (0, [0, 0])
    settle()
    assert stats(alice)["games"] == 0


def test_a_game_counts_once_though_it_is_packed_again(game, alice, bob, settle):
    before = stats(alice)
    assert (before["games"], before["play"]["bids"]) == (1, 0)
    settle()
    ok(bob.post(f"/games/{game['id']}/rematch"), 201)
    settle()
    assert stats(alice) == before | {"play": play_of(alice, [game])}
    assert stats(bob)["play"] == play_of(bob, [game]) != stats(alice)["play"]


def test_a_seat_that_is_out_counts_only_once_its_game_has_finished(alice, bob, carol, clock):
    table = alice.create(open_seats=2, turn_seconds=0)
    for guest in (bob, carol):
        guest.join(table)
    alice.resign(table)
    clock.shift(CLOSING)
    tasks.pack_finished()
    tasks.count_play()
    assert Game.objects.get().packed
    assert stats(alice)["games"] == 0


def test_games_that_an_earlier_release_packed_are_counted_by_a_job(game, alice, settle):
    settle()
    counted = stats(alice)
    PlayerTotals.objects.all().delete()
    Seat.objects.update(counted=False)
    assert stats(alice) == counted | {"play": dict.fromkeys(counted["play"], 0)}
    for _ in range(2):
        tasks.count_play()
        assert stats(alice) == counted


@pytest.mark.parametrize("packed", [True, False])
def test_removing_a_game_takes_nothing_away(packed, game, alice, settle, clock, settings):
    settings.KEEP_DAYS = 30
    expected = stats(alice) | {"play": play_of(alice, [game])}
    if packed:
        settle()
    clock.shift(MONTH)
    stats(alice)
    tasks.prune()
    assert (Game.objects.count(), stats(alice)) == (0, expected)


def test_a_damaged_game_is_packed_and_keeps_its_score(game, alice, settle):
    before = stats(alice)
    with connection.cursor() as cursor:
        cursor.execute("UPDATE games_event SET record = '{}' WHERE seq = 3")
    settle()
    assert (Game.objects.get().packed, Setback.objects.count()) == (True, 1)
    assert stats(alice) == before


def test_a_cup_that_was_not_lifted_tells_nothing_until_the_day_closes(unseen_bluff, alice, clock):
    def bluffs():
        told = stats(alice)["play"]
        assert told == play_of(alice, [unseen_bluff])
        return told["bluffs"]

    assert (stats(alice)["play"]["bids"], bluffs()) == (1, 0)
    clock.shift(CLOSING)
    assert [bluffs(), bluffs()] == [1, 1]


@pytest.mark.parametrize("job", [tasks.count_play, tasks.prune])
def test_withheld_bluffs_are_added_for_a_player_who_never_asks(
    job, unseen_bluff, alice, clock, settings
):
    settings.KEEP_DAYS = 30
    clock.shift(MONTH)
    turn_day()
    job()
    assert (PlayerTotals.objects.get().bluffs, WithheldBluffs.objects.count()) == (1, 0)


def test_withheld_bluffs_wait_for_the_seed_and_not_only_for_their_time(unseen_bluff, alice):
    WithheldBluffs.objects.update(due_at=timezone.now() - MONTH)
    tasks.count_play()
    assert stats(alice)["play"]["bluffs"] == 0


def test_counting_one_game_leaves_a_later_one_to_be_counted(game, alice, clock, settle, rng):
    clock.shift(MINUTE)
    later = alice.play_out(alice.create(rules={"dice": 2}), rng)
    tasks.pack_finished()
    assert stats(alice)["play"] == play_of(alice, [game])
    settle()
    assert stats(alice)["play"] == play_of(alice, [game, later])
