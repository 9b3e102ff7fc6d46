"""Training plays the same games as the engine, and learns from them."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from random import Random
from unittest.mock import patch

import numpy as np
import pytest
from django.core.management import CommandError, call_command

from benchmarks import counter_strategy
from benchmarks.exploitability import exploitability
from games.bots import master
from games.bots.master import Master, poker, standard
from games.bots.master.endgames import Endgame
from games.bots.master.network import Question
from games.bots.poker import odds
from games.engine import hands
from games.engine import table as engine
from games.engine.dice import FACES, Seed
from games.engine.moves import Bid, Call, Claim, Look, Reroll, Show
from games.engine.presets import PRESETS
from games.engine.reputations import CALLED
from games.engine.rules import MAX_DICE, MAX_SEATS, PokerDuelRules, StandardRules
from games.engine.view import view
from games.tools import training
from games.tools.training import policy
from games.tools.training.games import MASTER, STUDENT, Games, Rivals
from games.tools.training.optimiser import Optimiser
from games.tools.training.poker.rounds import CLAIM, PokerRounds
from games.tools.training.rounds import Tables, chances_of_winning
from games.tools.training.solver import Tree
from games.tools.training.standard import mixes
from games.tools.training.standard import rounds as standard_rounds
from games.tools.training.standard.rounds import BID, PureRounds, StandardRounds
from games.tools.training.standard.sharps import PartnersAndSharps, engine_tables
from tests.bots.tables import EVERY_TABLE, LIAR, at_table, every_move

ONLY = np.array([0])
TRAINED_TABLES = [
    *((mixes.mix(Random(n), pure_bids=n % 5 == 0), 2 + n // 3 % 5) for n in range(60)),
    *((rules, min(3, rules.max_seats)) for rules in PRESETS.values()),
    *(table for table in EVERY_TABLE if not isinstance(table[0], StandardRules)),
]


class Copy:
    """A round of the engine's, and the same round as training plays it."""

    def __init__(self, table):
        rules, opener = table.rules, table.round.turn
        self.seats = sorted(table.seats_in, key=lambda seat: seat < opener)
        self.standard = isinstance(rules, StandardRules)
        tables = Tables.of(self.by_seat(table.lives, 0))._replace(
            seats_at_start=np.array([len(table.lives)]),
            one_die=np.array([table.round.one_die]),
            reputations=self.reputations(table),
        )
        rng = np.random.default_rng(1)
        if self.standard:
            kind = PureRounds if rules.pure_bids else StandardRounds
            self.rounds = kind((rules,), tables, self.cups(table), rng)
        else:
            duel = np.array([isinstance(rules, PokerDuelRules)])
            self.rounds = PokerRounds(duel, tables, self.cups(table), rng)

    def reputations(self, table):
        by_count = zip(*table.reputations, strict=True)
        return np.array([self.by_seat(counts, 0) for counts in by_count], np.float32)

    def by_seat(self, values, empty):
        seated = [values[seat] for seat in self.seats]
        return np.array(seated + [empty] * (MAX_SEATS - len(seated)))[:, None]

    def cups(self, table):
        hidden = table.round.hidden
        if self.standard:
            return np.array([self.by_seat([c.count(face) for c in hidden], 0) for face in FACES])
        return self.by_seat([odds.place(cup) if cup else poker.NONE for cup in hidden], poker.NONE)

    def play(self, move, after):
        match move:
            case Bid(count, face, pure):
                parts = BID, count, standard.row_of(face, pure)
            case Show(count, face):
                parts = standard.SHOW, count, face - 1
            case Call(call) if self.standard:
                parts = standard.LIAR if call == "liar" else standard.EXACT, 0, 0
            case Call():
                parts = poker.LIAR, 0
            case Claim(hand, faces):
                parts = CLAIM, hands.rank(hand, faces)
            case Look():
                parts = poker.LOOK, 0
            case Reroll(positions):
                parts = poker.REROLL + len(positions) - 1, 0
        seat = self.rounds.on_turn[0]
        with patch.object(standard_rounds, "_roll", lambda *_: self.cups(after)[:, seat]):
            self.rounds.play(ONLY, *(np.array([part]) for part in parts))
        if isinstance(move, Reroll):
            self.rounds.cups = self.cups(after)

    def asked_in_play(self, seen):
        if self.standard:
            return standard.ask(standard.Turn.seen_in(seen.rules, seen))[0]
        return poker.ask(poker.Turn.seen_in(seen))[0]


@pytest.mark.parametrize(("rules", "seats"), TRAINED_TABLES, ids=str)
def test_training_asks_what_a_real_table_does_and_ends_a_round_the_same_way(rules, seats, rng):
    seed = Seed(rng.randbytes(32))
    table = engine.start(rules, seats, range(seats), seed).table
    copy = Copy(table)
    while not table.finished:
        seen = view(table, table.round.turn)
        in_training, _ = copy.rounds.question(ONLY)
        for trained, played in zip(in_training, copy.asked_in_play(seen), strict=True):
            assert np.allclose(trained[..., 0], played, atol=1e-5), seen

        reckless = rng.random() < 0.2
        move = master.draw(master.shipped().policy(seen), rng)
        move = rng.choice(every_move(seen.legal)) if reckless else move
        table = engine.play(table, table.round.turn, move, seed).table
        copy.play(move, table)
        assert copy.rounds.over[0] == isinstance(move, Call)
        if isinstance(move, Call):
            assert (copy.rounds.lives_after == copy.by_seat(table.lives, 0)).all()
            earned = copy.rounds.tables.reputations + copy.rounds.marks()
            assert table.finished or (earned == copy.reputations(table)).all()
            copy = table.finished or Copy(table)


def test_sharp_is_shown_the_round_that_the_network_would_be():
    practice = training.STANDARD._replace(partners=PartnersAndSharps, at_once=300)
    partners = Games(practice, Rivals(), np.random.default_rng(1)).deal()
    rounds, seen = partners.rounds, 0
    while len(which := np.flatnonzero(~rounds.over & ~rounds.options.show_and_reroll)):
        question, _ = rounds.question(which)
        for at, (rules, table) in enumerate(engine_tables(rounds, which)):
            asked, _ = standard.ask(standard.Turn.seen_in(rules, view(table, table.round.turn)))
            for trained, played in zip(question, asked, strict=True):
                assert np.allclose(trained[..., at], played, atol=1e-5), table
            seen += 1
        partners.play(which)
    assert seen > 500


def games_against(rivals):
    practice = training.STANDARD._replace(at_once=200, rules={StandardRules(): 1}, seats={2: 1})
    return Games(practice, rivals, np.random.default_rng(1))


def bids_once_and_calls(rounds, which):
    kind = np.where(rounds.bids_made[which], standard.LIAR, BID)
    rounds.play(which, kind, np.ones_like(which), np.ones_like(which))


def test_a_reputation_follows_its_seat_from_round_to_round():
    def never_calls(rounds, which):
        rounds.bid(which, rounds.counts[0, which] + 1, 1)

    games = games_against(Rivals(studied=1))
    for _ in range(3):
        games.play_round(bids_once_and_calls, never_calls)
    calls = games.tables.reputations[CALLED:].sum(axis=0)
    assert (calls == 3 * (games.players == MASTER)).all()


@pytest.mark.parametrize("forgetful", [0, 1])
def test_only_a_forgetful_game_keeps_no_reputations(forgetful):
    games = games_against(Rivals(studied=1, forgetful=forgetful))
    games.play_round(bids_once_and_calls, bids_once_and_calls)
    assert (games.tables.reputations.any(axis=(0, 1)) != forgetful).all()


def test_a_student_that_hustles_takes_over_a_partners_seat_and_reputation():
    games = games_against(Rivals(hustled=1))
    assert STUDENT not in games.players
    games.play_round(bids_once_and_calls, bids_once_and_calls)
    assert (np.sort(games.players[:2], axis=0) == [[MASTER], [STUDENT]]).all()
    assert games.tables.reputations[:, :2].any(axis=0).all()


def test_the_counter_strategy_learns_to_beat_a_master_that_plays_at_random():
    shipped, rules, rng = master.shipped(), PokerDuelRules(), np.random.default_rng(1)
    aimless = shipped._replace(poker=shipped.poker._replace(head=0 * shipped.poker.head))
    student = counter_strategy.study(aimless, rules, 15 * counter_strategy.AT_ONCE, rng)
    assert counter_strategy.duel(student, aimless, rules, 60, Random(1)).interval[0] > 0.5


def test_the_frozen_master_plays_by_its_tables_where_it_has_them():
    rng, cups, bids = np.random.default_rng(1), np.full((500, 2), 4), [(1, 6)]
    rounds = StandardRounds.between_two(StandardRules(), cups, 2, bids, rng)
    counter_strategy.Frozen(master.shipped(), StandardRules(), rng).play(rounds, np.arange(500))
    made = map(standard.bid_in, rounds.named[0].tolist(), rounds.counts[0].tolist())
    played = Counter(LIAR if over else bid for over, bid in zip(rounds.over, made, strict=True))
    weights = dict(master.shipped().policy(at_table("1 1", "4 4", moves=[Bid(1, 6)])))
    expected = {move: 500 * weight / sum(weights.values()) for move, weight in weights.items()}
    assert dict.fromkeys(weights, 0) | played == pytest.approx(expected, abs=35)


def test_the_solver_finds_the_openers_value_with_one_die_each():
    solved, rival = tree = Tree.of(Endgame(1, 1), may_bid_after=range(2**10))
    anything = rival.strategy(rival.blank())
    strategy, faced = tree.solve(1000, anything, trust=0)
    _, (opening, replying) = solved.regrets(rival, strategy, faced)
    assert (opening, replying) == pytest.approx((-7 / 327, 7 / 327), abs=2e-4)


def test_backpropagation_agrees_with_a_small_nudge_to_each_weight():
    rng, net = np.random.default_rng(1), Master.load(master.DATA).standard
    rows = rng.normal(size=(net.layers[0].row.shape[1], len(FACES), 3))
    table = rng.normal(size=(net.layers[0].summary.shape[1], 3))
    slope = rng.normal(size=(len(net.head), len(FACES), 3))
    question = Question(rows, table, offered=slope > 0)

    def total():
        return (net.activations(question)[-1] * slope).sum()

    gradients = policy.backpropagate(net, question, net.activations(question), slope)
    for weights, gradient in zip(net.weights, gradients, strict=True):
        before, nudge = total(), 1e-8 * rng.normal(size=weights.shape)
        weights += nudge
        assert total() - before == pytest.approx((gradient * nudge).sum(), rel=1e-3)


def test_with_counters_a_seats_chance_of_winning_is_that_of_a_race_of_coin_tosses():
    two_against_one = 2 + (MAX_DICE + 1)
    assert chances_of_winning(0.0)[:3, two_against_one].tolist() == [0.75, 0.25, 0]


def test_a_right_exact_call_that_regains_no_die_is_worth_more_to_the_seat_that_is_ahead():
    rules = StandardRules(dice=4, ones="plain", exact_call=True)
    cups = np.array([[6, 6, 6, 3]])
    rounds = StandardRounds.between_two(rules, cups, 1, [(3, 6)], np.random.default_rng(1))
    rounds.play(ONLY, np.array([standard.EXACT]), ONLY, ONLY)
    behind, ahead = rounds.results()[:2, 0]
    # It is worth what playing the round is, and four dice win three rounds in four against one.
    assert (behind, ahead) == pytest.approx((-0.5, 0.5), abs=0.05)


def test_the_optimiser_tells_apart_inputs_that_are_nearly_the_same():
    rng = np.random.default_rng(1)
    inputs = rng.normal(size=200) + 0.02 * rng.normal(size=(8, 200))
    wanted, weights = rng.normal(size=(4, 8)), np.zeros((4, 8))
    optimiser = Optimiser(weights)
    for rate in np.linspace(0.1, 0, 400):
        optimiser.climb((wanted - weights) @ inputs @ inputs.T, rate)
    np.testing.assert_allclose(weights, wanted, atol=0.01)


def test_a_tiny_training_run_learns_and_repeats_itself_in_one_process(
    tmp_path, capsys, monkeypatch
):
    call_command("train_master", "--tiny", "--out", tmp_path)
    assert "100%" in capsys.readouterr().err
    tiny = Master.load(tmp_path)
    monkeypatch.setattr(training, "ProcessPoolExecutor", lambda *_: ThreadPoolExecutor(1))
    np.testing.assert_equal(tiny, training.train(training.TINY, seed=1))

    assert exploitability(tiny.policy, (1, 1)) < 0.02
    for rules, claim in (
        (StandardRules(), Bid(6, 6)),
        (PokerDuelRules(), Claim("five_of_a_kind", (2,))),
    ):
        weights = dict(tiny.policy(at_table("2 3 4 5 6", "2 2 3 4 5", rules=rules, moves=[claim])))
        assert max(weights, key=weights.get) == LIAR


def test_a_tiny_run_cannot_replace_the_shipped_master_by_accident():
    with pytest.raises(CommandError, match="--tiny needs --out"):
        call_command("train_master", "--tiny")
