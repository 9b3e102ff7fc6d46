"""What holds for every level in every game."""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from random import Random
from types import SimpleNamespace

import pytest

from games import bots
from games.bots import LEVELS
from games.engine.presets import PRESETS
from games.engine.view import view
from games.tools import arena
from tests.bots.tables import EVERY_TABLE, sample_of_moves, turns, with_other_rivals


@pytest.mark.parametrize(("rules", "seats"), EVERY_TABLE, ids=str)
def test_every_move_is_legal_and_draws_on_random_alone(rules, seats, rng):
    stream = SimpleNamespace(random=rng.random)
    for table in turns(rules, seats, rng):
        seen = view(table, table.round.turn)
        for level in LEVELS:
            assert seen.legal.allows(bots.choose(level, seen, stream)), (level, seen)


@pytest.mark.parametrize("draw", [0.0, 1 - 2**-53])
@pytest.mark.parametrize("preset", PRESETS)
def test_the_ends_of_the_stream_give_legal_moves_too(preset, draw, rng):
    stream = SimpleNamespace(random=lambda: draw)
    for table in turns(PRESETS[preset], 2, rng):
        seen = view(table, table.round.turn)
        assert all(seen.legal.allows(bots.choose(level, seen, stream)) for level in LEVELS)


@pytest.mark.parametrize("preset", PRESETS)
def test_changing_a_rivals_hidden_dice_changes_no_choice(preset, rng):
    for table in turns(PRESETS[preset], min(3, PRESETS[preset].max_seats), rng):
        seat, other = table.round.turn, with_other_rivals(table, rng)
        for level in LEVELS:
            move = bots.choose(level, view(table, seat), Random(1))
            assert bots.choose(level, view(other, seat), Random(1)) == move


def test_another_process_makes_the_same_moves(pytestconfig):
    script = "from tests.bots.tables import *; print(sample_of_moves(backwards=True))"
    printed = subprocess.check_output(
        [sys.executable, "-c", script],
        cwd=pytestconfig.rootpath,
        env=os.environ | {"PYTHONHASHSEED": "7"},
        text=True,
    )
    assert printed.strip() == str(sample_of_moves())


def test_threads_make_the_same_moves():
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(sample_of_moves, [False, True] * 2)) == [sample_of_moves()] * 4


@pytest.mark.parametrize(
    ("preset", "better", "worse", "games"),
    [
        *((preset, "normal", "easy", 30) for preset in PRESETS),
        *((preset, "sharp", "normal", 300 if preset == "loose" else 80) for preset in PRESETS),
        *((preset, "master", "sharp", 150) for preset in PRESETS),
        *((preset, "master", "normal", 150) for preset in PRESETS),
    ],
)
def test_each_level_beats_the_one_below(preset, better, worse, games):
    players = [arena.Player.named(better), arena.Player.named(worse)]
    score, _ = arena.play(players, PRESETS[preset], range(games), seed=1)
    assert score.interval[0] > 0.5
