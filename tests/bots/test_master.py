from random import Random

import numpy as np
import pytest
from django.core.management import CommandError, call_command

from benchmarks.exploitability import TARGETS, exploitability
from games import bots
from games.bots import master
from games.bots.master import Master, network
from games.engine.moves import Bid
from games.engine.presets import PRESETS
from games.engine.rules import MAX_SEATS
from games.engine.view import view
from games.training import policy
from games.training.rounds import Rounds
from games.training.solver import Seat, solve
from tests.bots.tables import CLASSIC, LIAR, at_table, habits, turns


def test_the_solver_finds_the_openers_value_with_one_die_each():
    def seats():
        return Seat(1, 1, opens=True), Seat(1, 1, opens=False)

    opener, replier = seats()
    opening = solve(*seats(), range(500))
    replying = solve(*reversed(seats()), range(500))
    assert opener.learn(opening, replier.reach(replying), 1) == pytest.approx(-7 / 327, abs=1e-4)


def test_with_one_die_each_master_can_hardly_be_exploited():
    assert 0 <= exploitability(master.shipped().policy, dice=1) <= TARGETS[1]


def test_the_best_response_finds_what_a_bot_that_always_calls_gives_away():
    def gullible(seen):
        return [(LIAR if seen.bids else Bid(2, 6), 1.0)]

    # Any face that we hold is called, and true. Two 6s are there one time in nine.
    assert exploitability(gullible, dice=1) == pytest.approx((1 + 7 / 9) / 2)


@pytest.mark.parametrize("cups", [("3", "5"), ("3 1", "5 6"), ("3 3 1 2 6", "2 3 4 5 6")])
def test_master_plays_the_policy_that_is_measured(cups):
    seen = at_table(*cups)
    weights = dict(master.shipped().policy(seen))
    chances = {move: weight / sum(weights.values()) for move, weight in weights.items()}
    assert habits("master", seen, turns=1000) == pytest.approx(chances, abs=0.05)


def test_master_never_makes_an_impossible_bid_with_a_sure_one_in_hand():
    seen = at_table("2", "5 5 5 5 6", moves=[Bid(1, 6)])
    assert {bid.face for bid, _ in master.shipped().policy(seen)} <= {5, 6}


def test_the_tables_cover_two_seats_with_up_to_two_dice_each():
    endgames = master.shipped().endgames
    assert all(endgames.policy(at_table(a, b)) for a in ("4", "4 1") for b in ("2", "2 2"))
    assert not endgames.policy(at_table("4", "2", "3"))
    assert not endgames.policy(at_table("4", "2 2 2"))


@pytest.mark.parametrize("preset", ["no-wilds", "loose", "poker-duel", "one-set"])
def test_where_no_round_looks_classic_master_plays_as_sharp(preset, rng):
    for table in turns(PRESETS[preset], 2, rng):
        seen = view(table, table.round.turn)
        assert bots.choose("master", seen, Random(1)) == bots.choose("sharp", seen, Random(1))


def test_the_data_is_under_5_mb():
    assert 0 < sum(file.stat().st_size for file in master.DATA.iterdir()) < 5_000_000


@pytest.mark.parametrize("seats", range(2, 7))
def test_training_shows_the_network_what_a_real_table_does(seats, rng):
    for table in turns(CLASSIC, seats, rng):
        round, seen = table.round, view(table, table.round.turn)
        opener = round.bids[0].seat if round.bids else round.turn
        cups = [cup for cup in round.hidden[opener:] + round.hidden[:opener] if cup]
        cups += [()] * (MAX_SEATS - len(cups))
        faces = np.array([[[cup.count(face) for face in range(1, 7)] for cup in cups]])
        rounds, only = Rounds(faces.sum(axis=2), faces), np.array([0])
        for bid in round.bids:
            rounds.play(only, np.array([bid.count]), np.array([bid.face - 2]))

        by_face, for_table, counts = rounds.inputs(rounds.turn(only))
        trained = (by_face[:, 0], for_table[0], counts[:, 0, 0])
        for in_training, in_play in zip(trained, network.inputs(seen), strict=True):
            np.testing.assert_allclose(in_training, in_play, atol=1e-5)


def test_backpropagation_agrees_with_a_small_nudge_to_each_weight():
    rng, net = np.random.default_rng(1), Master.load(master.DATA).network
    faces = rng.normal(size=(5, 3, network.FACE_INPUTS))
    table = rng.normal(size=(3, network.TABLE_INPUTS))
    slope = rng.normal(size=(5, 3, net.head.shape[1]))

    def total():
        return (net.activations(faces, table)[-1] @ net.head * slope).sum()

    gradients = policy.backpropagate(net, table, [faces, *net.activations(faces, table)], slope)
    for weights, gradient in zip(net.weights, gradients, strict=True):
        before, nudge = total(), 1e-8 * rng.normal(size=weights.shape)
        weights += nudge
        assert total() - before == pytest.approx((gradient * nudge).sum(), rel=1e-3)


def test_a_tiny_training_run_learns_and_repeats_itself(tmp_path, capsys):
    for folder in "ab":
        call_command("train_master", "--tiny", "--out", tmp_path / folder)
    assert "100%" in capsys.readouterr().err
    tiny, again = (Master.load(tmp_path / folder) for folder in "ab")
    np.testing.assert_equal(tiny, again)

    assert exploitability(tiny.policy, dice=1) < 0.02
    weights = dict(tiny.policy(at_table("2 3 4 5 6", "2 2 3 4 5", moves=[Bid(6, 6)])))
    assert max(weights, key=weights.get) == LIAR


def test_a_tiny_run_cannot_replace_the_shipped_master_by_accident():
    with pytest.raises(CommandError, match="--tiny needs --out"):
        call_command("train_master", "--tiny")
