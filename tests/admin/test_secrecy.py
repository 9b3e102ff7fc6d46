"""What the admin shows of seeds and dice, to a superuser."""

import datetime as dt
import re

import msgspec
import pytest
from django.utils import timezone

from games.admin.narration import Narrator
from games.engine import events
from games.models import Game
from games.models.statements import Entry
from tests.support.clients import play_out_together

FIVE_DICE = re.compile(r"\b[1-6](\W{1,2}[1-6]){4}\b")
SEED = bytes(range(32))


def page_of(game):
    return f"games/game/{game['id']}/change/"


def test_a_game_in_play_shows_no_log_seed_or_invite(operator, seeds, alice, bob):
    seeds.append(SEED)
    table = alice.create(open_seats=1)
    assert "Status Waiting" in operator.read(page_of(table))
    table = bob.join(table)
    page = operator.read(page_of(table))
    assert "once the game has finished" in page
    assert not FIVE_DICE.search(page)
    assert SEED.hex() not in page
    assert Game.objects.get().invite_code not in page

    play_out_together([alice, bob], table)
    page = operator.read(page_of(table))
    assert SEED.hex() in page
    assert "Round 1. Bob opens. Alice: 4 2 5 3 4 Bob: 3 1 4 5 2" in page
    assert "Bob bids one 2." in page
    assert "Alice calls liar." in page


def test_a_daily_game_gives_away_no_dice_until_its_day_closes(operator, result, clock):
    seed = bytes(result.day.seed).hex()
    game, day = f"games/game/{result.game_id}/change/", f"daily/day/{result.day_id}/change/"
    others = ["games/game/", "daily/day/", f"daily/attempt/{result.id}/change/"]

    clock.move_to(result.day.closes_at - dt.timedelta(seconds=1))
    assert "Alice calls liar." in operator.read(game)
    for path in [game, day, *others]:
        assert seed not in operator.get(path).text
        assert not FIVE_DICE.search(operator.read(path))

    clock.move_to(result.day.closes_at)
    assert FIVE_DICE.search(operator.read(game))
    assert seed in operator.read(game)
    assert seed in operator.read(day)


@pytest.mark.parametrize(
    ("record", "other_dice"),
    [
        (
            events.OpeningRoll(((events.OpeningDie(0, 6),),), 0),
            {"rolls": ((events.OpeningDie(0, 5),),)},
        ),
        (events.Deal(1, 0, False, ((1, 2), (3, 4))), {"hands": ((5, 5), (6, 6))}),
        (events.DiceShown(0, 2, 4, (1, 1, 2)), {"count": 1, "face": 3, "dice": (6, 6, 6, 6)}),
        (events.Looked(0, (1, 2, 3, 4, 5)), {"dice": (6, 6, 6, 6, 6)}),
        (events.Rerolled(0, 1, (0,), (1, 2, 3, 4, 5)), {"positions": (4,), "dice": (6,) * 5}),
        (
            events.Reveal((events.RevealedHand(0, (2, 2), 2),), 2, True, 1, None),
            {"hands": (events.RevealedHand(0, (3, 4), 0),), "matches": 0, "holds": False},
        ),
    ],
)
def test_a_log_without_dice_reads_the_same_whatever_was_rolled(alice, record, other_dice):
    game, now = Game.objects.get(id=alice.create()["id"]), timezone.now()
    log = [Entry(1, now, record), Entry(2, now, msgspec.structs.replace(record, **other_dice))]
    one, other = Narrator(game, with_dice=False).tell(log)
    assert one == other
    one, other = Narrator(game, with_dice=True).tell(log)
    assert one != other


@pytest.mark.parametrize(
    ("preset", "phrase"),
    [
        ("dudo", "calls exact."),
        ("show-and-reroll", "shows dice and rerolls the rest. Shown:"),
        ("poker-duel", "loses a counter."),
        ("one-set", "looks in the cup."),
    ],
)
def test_each_games_log_is_told_in_words(operator, alice, rng, preset, phrase):
    games = (alice.play_out(alice.create(preset=preset, bots=["easy"]), rng) for _ in range(20))
    assert any(phrase in operator.read(page_of(game)) for game in games)


def test_a_table_that_never_started_has_a_log(operator, alice, bob):
    table = alice.create(open_seats=2)
    bob.resign(bob.join(table))
    alice.delete("/players/me")
    page = operator.read(page_of(table))
    assert "(deleted player)" in page
    assert "A friend leaves the table." in page
    assert "closes unplayed" in page


@pytest.mark.parametrize(
    "path",
    [
        "games/game/?seed__gt=8",
        "games/game/?table__contains=4",
        "games/game/?invite_code__startswith=A",
        "games/game/?events__record__contains=4",
        "games/game/?_to_field=seed",
        "games/player/?seats__game__seed__gt=8",
        "daily/day/?seed__startswith=a",
        "daily/attempt/?day__seed__gt=8",
        "daily/attempt/?game__table__contains=4",
    ],
)
def test_no_lookup_reaches_a_secret_column(operator, path):
    assert operator.get(path).status_code == 400


def test_no_parameter_reorders_a_list(operator, alice, clock):
    for preset in ("loose", "strict", "dudo"):
        alice.create(preset=preset)
        clock.shift(60)
    for order in ("2", "-2", "seed"):
        page = operator.read("games/game/", o=order)
        assert re.findall("loose|strict|dudo", page) == ["dudo", "strict", "loose"]
