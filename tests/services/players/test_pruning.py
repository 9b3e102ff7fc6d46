"""`LIARSDICE_KEEP_DAYS`, and the empty tables that go without it."""

import datetime as dt
import io

import pytest
from django.core.management import call_command
from django.db import connection

from daily.tasks import examine_results, turn_day
from games import tasks
from games.models import Event, Game, PackedLog, Player, Report, Seat, Setback
from games.services.players import pruning
from tests.support.clients import ok, play_out_together, refused

DAY = dt.timedelta(days=1)


@pytest.fixture(autouse=True)
def keep_30_days(settings):
    settings.KEEP_DAYS = 30


def command(*arguments):
    out = io.StringIO()
    call_command("prune", *arguments, stdout=out)
    return out.getvalue()


def games_left():
    return {str(id) for id in Game.objects.values_list("id", flat=True)}


def names_left():
    return set(Player.objects.exclude(name=None).values_list("name", flat=True))


def come_by(*players):
    for player in players:
        ok(player.get("/players/me"))


def test_unset_it_removes_nothing(alice, bob, clock, settings):
    settings.KEEP_DAYS = None
    games = {alice.create()["id"], alice.resign(alice.create())["id"]}
    clock.shift(3650 * DAY)
    tasks.prune()
    assert "LIARSDICE_KEEP_DAYS is not set" in command()
    assert (games_left(), names_left()) == (games, {"Alice", "Bob"})


def test_a_game_goes_once_its_last_event_is_that_old(alice, bob, clock):
    finished, abandoned, resumed = alice.resign(alice.create()), alice.create(), bob.create()
    clock.shift(DAY)
    tasks.pack_finished()
    bob.move(resumed)
    log = bob.events(resumed)

    clock.shift(29 * DAY - dt.timedelta(seconds=1))
    come_by(alice)
    tasks.prune()
    assert len(games_left()) == 3
    clock.shift(2)
    tasks.prune()

    for game in (finished, abandoned):
        assert refused(alice.get(f"/games/{game['id']}")) == (404, "not_found")
    assert ok(alice.get("/games"))["results"] == []
    assert bob.events(resumed) == log
    for model in (Event, PackedLog, Seat):
        assert {str(row.game_id) for row in model.objects.all()} == {resumed["id"]}


def test_a_player_goes_only_with_no_request_game_recovery_code_or_app(visitor, bot, clock):
    absent, seen, seated, coded = map(visitor.new_player, ["Absent", "Seen", "Seated", "Coded"])
    bot.sign_in("chat:1", name="Tied")
    ok(coded.post("/players/me/recovery-code"), 201)
    absent.resign(absent.create())
    league = absent.found()
    seen.join_league(league)
    table = seen.join(seated.create(open_seats=1, turn_seconds=0))
    clock.shift(10 * DAY)
    seen.resign(table)
    clock.shift(21 * DAY)

    assert command("--dry-run") == "Would remove 1 game and 1 player.\n"
    assert len(games_left()) == 2
    assert "Absent" in names_left()
    assert command() == "Removed 1 game and 1 player.\n"
    assert names_left() == {"Seen", "Seated", "Coded", "Tied"}
    assert refused(absent.get("/players/me")) == (401, "not_authenticated")
    assert ok(seen.get(f"/leagues/{league['id']}"))["owner_id"] == seen.id
    assert command("--dry-run") == "Would remove 0 games and 0 players.\n"


def test_a_request_late_on_the_day_that_was_recorded_still_counts(alice, clock):
    clock.shift(dt.timedelta(hours=11))
    come_by(alice)
    clock.shift(30 * DAY - dt.timedelta(minutes=1))
    tasks.prune()
    assert names_left() == {"Alice"}
    clock.shift(DAY)
    tasks.prune()
    assert names_left() == set()


def test_a_players_use_is_written_once_a_day(alice, bob, clock):
    joined = Player.objects.get(id=bob.id).seen_at
    clock.shift(DAY)
    for _ in range(3):
        come_by(alice)
        clock.shift(dt.timedelta(hours=5))
    assert dict(Player.objects.values_list("name", "seen_at")) == {
        "Alice": joined + DAY,
        "Bob": joined,
    }


def test_those_who_remain_see_the_same_totals_records_and_boards(alice, bob, clock, rng):
    dates = []
    for _ in range(3):
        dates.append(ok(alice.get("/daily/today"))["date"])
        alice.play_out(alice.attempt(), rng)
        bob.resign(bob.attempt())
        clock.shift(DAY)
    # However the dice fell, one of her days is a win.
    Game.objects.filter(day=dates[0], seats__player=alice.id).update(winner=0)
    alice.match(seats=2)
    play_out_together([alice, bob], bob.match(seats=2), rng)
    alice.resign(alice.create())
    alice.create()
    clock.shift(29 * DAY)
    turn_day()
    alice.resign(alice.create())

    def seen_by(player):
        paths = ["/players/me", "/players/me/stats", "/players/me/daily", "/ratings"]
        paths += [f"/daily/{date}/leaderboard" for date in dates]
        days = [ok(player.get(f"/daily/{date}"))["you"] | {"game_id": None} for date in dates]
        return [ok(player.get(path)) for path in paths], days

    # In three rounds, since totals are carried over onto those of earlier ones.
    for days, left in ((0, 4), (2, 1), (31, 0)):
        clock.shift(days * DAY + dt.timedelta(seconds=1))
        turn_day()
        tasks.pack_finished()
        before = seen_by(alice), seen_by(bob)
        tasks.prune()
        assert len(games_left()) == left
        assert (seen_by(alice), seen_by(bob)) == before

    assert ok(alice.get("/players/me/stats"))["games"] == 6
    assert ok(alice.get("/players/me/daily"))["wins"] >= 1
    you = ok(alice.get(f"/daily/{dates[0]}"))["you"]
    assert you["game_id"] is None
    assert {"🟩", "🟥"} & set(you["share"])
    assert not alice.attempt(dates[0])["daily"]["ranked"]


def test_a_game_that_time_has_yet_to_end_is_scored_before_it_goes(alice, bob, clock):
    bob.join(alice.create(open_seats=1, turn_seconds=0))
    alice.attempt()
    clock.shift(31 * DAY)
    tasks.prune()
    assert len(games_left()) == 2
    assert ok(alice.get("/players/me/stats"))["games"] == 2
    clock.shift(31 * DAY)
    come_by(alice)
    tasks.prune()
    assert games_left() == set()
    assert ok(alice.get("/players/me/stats"))["games"] == 2


def test_a_rematch_and_a_report_outlive_their_game(alice, bob, clock):
    first = bob.resign(bob.join(alice.create(open_seats=1, turn_seconds=0)))
    report = {"player_id": bob.id, "reason": "stalling", "game_id": first["id"]}
    assert alice.post("/reports", report).is_success
    second = ok(alice.post(f"/games/{first['id']}/rematch"), 201)["game"]
    clock.shift(2 * DAY)
    ok(bob.post(f"/games/{first['id']}/rematch"))
    clock.shift(29 * DAY)
    tasks.prune()
    assert games_left() == {second["id"]}
    assert play_out_together([alice, bob], alice.game(second))["status"] == "finished"
    assert Report.objects.get().game_id is None


def test_a_damaged_game_goes_too(alice, clock):
    alice.play_out(alice.attempt())
    with connection.cursor() as cursor:
        cursor.execute("UPDATE games_game SET snapshot = '{}'")
        cursor.execute("UPDATE games_event SET record = '{}'")
    clock.shift(31 * DAY)
    come_by(alice)
    tasks.prune()
    examine_results()
    assert (games_left(), Setback.objects.count()) == (set(), 0)
    assert ok(alice.get("/players/me/daily"))["played"] == 1


def test_a_backlog_is_worked_through_in_batches(visitor, clock, monkeypatch):
    monkeypatch.setattr(pruning, "GAMES_AT_ONCE", 2)
    monkeypatch.setattr(pruning.sweeps, "BATCH", 3)
    for _ in range(7):
        visitor.new_player().create()
    clock.shift(31 * DAY)
    assert pruning.prune(seconds=0) == (2, 1)
    assert command() == "Removed 5 games and 6 players.\n"


def test_more_days_than_the_calendar_has_keep_everything(alice, clock, settings):
    settings.KEEP_DAYS = 10**12
    alice.create()
    clock.shift(31 * DAY)
    assert command() == "Removed 0 games and 0 players.\n"


def test_only_a_match_that_everybody_left_is_dropped_by_default(alice, bob, carol, clock, settings):
    settings.KEEP_DAYS = None
    left, hosted = alice.match(), alice.create(open_seats=1)
    for game in (left, hosted):
        ok(alice.post(f"/games/{game['id']}/leave"))
    alice.match(seats=2)
    played = bob.resign(bob.match(seats=2))
    tasks.prune()
    assert left["id"] in games_left()

    clock.shift(pruning.EMPTY_FOR)
    waiting = carol.match()
    tasks.prune()
    assert games_left() == {hosted["id"], played["id"], waiting["id"]}
    assert not Event.objects.filter(game=left["id"]).exists()
    assert (
        ok(bob.get(f"/invites/{hosted['invite']['code']}/events"))["game"]["status"] == "finished"
    )
