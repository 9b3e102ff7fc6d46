"""Solve each endgame, and keep only the lines that the solution plays."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import combinations
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from games.bots.master.endgames import BID_FACES, BIDS, CALL, CUPS, MOVES, Endgames, key
from games.bots.master.network import Array
from games.bots.master.standard import LIAR
from games.engine.dice import FACES
from games.engine.rules import MAX_SEATS, StandardRules
from games.engine.standard import matches
from games.training.solver import Play, Seat, Tree
from games.training.standard.partners import StandardPartners
from games.training.standard.rounds import Options, StandardRounds

# The tree is solved roughly and widened this many times, before it is solved in full.
WIDENINGS = 6
ROUGH_ITERATIONS = 40
# How many partners are watched with each cup after each pair of bids.
SAMPLES = 60
# A chance is stored in 255ths, and dropped if under `RAREST` of them.
WHOLE = 255
RAREST = 4


class Effort(NamedTuple):
    # The share of rounds in which the rival is an ordinary player. More wins more from people,
    # and gives more away to a perfect counter-strategy.
    trust: float
    # The solved seat learns to bid after any history that comes up in this share of the rounds.
    common: float
    iterations: int


def solve_all(
    efforts: Mapping[tuple[int, int], Effort],
    rng: Generator,
    progress: Callable[[int, str], Iterable[int]],
) -> Endgames:
    """`efforts` is by own dice and the rival's."""
    lines: list[tuple[Array, Array]] = []
    for (dice, rival_dice), effort in efforts.items():
        habits = _habits(rival_dice, dice, rng)
        tree = _widened(dice, rival_dice, habits, effort)
        iterations = progress(effort.iterations, f"{dice} v {rival_dice} dice")
        strategy, _ = tree.solve(iterations, _ordinary(tree.rival, habits), effort.trust)
        lines += _lines(tree, strategy)
    keys, weights = map(np.concatenate, zip(*lines, strict=True))
    order = keys.argsort()
    return Endgames(keys[order], weights[order].astype(np.uint8))


def _widened(dice: int, rival_dice: int, habits: Array, effort: Effort) -> Tree:
    """A tree in which the solved seat has a choice wherever play often leads.

    A forced call that costs it much is one that the perfect rival steers for, so that comes up.
    """
    may_bid_after = {1 << bid for bid in range(len(BIDS))}
    for _ in range(WIDENINGS):
        solved, rival = tree = Tree.of(dice, rival_dice, may_bid_after)
        strategy, faced = tree.solve(
            range(ROUGH_ITERATIONS), _ordinary(rival, habits), effort.trust
        )
        calls = (solved.reach(rival, strategy).calls @ solved.odds) * (faced.bids @ rival.odds)
        may_bid_after.update(solved.turns[calls > effort.common].tolist())
    return Tree.of(dice, rival_dice, may_bid_after)


def _habits(dice: int, rival_dice: int, rng: Generator) -> Array:
    """How often the partners make each move: by their last bid, the standing bid, move and cup.

    The bid at -1 stands for none.
    """
    cup = np.arange(len(CUPS[dice])).repeat(SAMPLES)
    faces = np.array([[held.count(face) for held in CUPS[dice]] for face in FACES])[:, cup]
    each, ladder = np.arange(len(cup)), range(len(BID_FACES) * (dice + rival_dice))
    rules = StandardRules()
    options = Options.of([rules] * len(cup), np.full(len(cup), rules.dice), each < 0)
    # Every move is seen now and then, so that the solution has an answer to it.
    shape = len(BIDS) + 1, len(BIDS) + 1, len(MOVES), len(CUPS[dice])
    habits = np.full(shape, SAMPLES / 500, np.float32)
    for said in [(), *combinations(ladder, 1), *combinations(ladder, 2)]:
        mover = len(said) % 2
        cups = np.zeros((len(FACES), MAX_SEATS, len(cup)), int)
        cups[:, mover], cups[0, 1 - mover] = faces, rival_dice
        rounds = StandardRounds(options, cups, rng)
        for bid in said:
            rounds.bid(each, np.array(BIDS[bid].count), np.array(BIDS[bid].face - 1))
        kind, count, face = StandardPartners(rounds, rng).moves(each)
        move = np.where(kind == LIAR, CALL, (count - 1) * len(BID_FACES) + face - 1)
        np.add.at(habits[(-1, -1, *said)[-2:]], (move, cup), 1)
    return habits


def _ordinary(seat: Seat, habits: Array) -> Play:
    """The strategy of a seat with these habits."""
    standing = _highest_bid(seat.turns)
    own = _highest_bid(seat.turns & ~(1 << standing.clip(0)))
    weights = Play(seat.blank().bids, habits[own, standing, CALL])
    for bid, (before, after) in enumerate(seat.rungs):
        weights.bids[after] = habits[own[before], standing[before], bid]
    return seat.strategy(weights)


def _highest_bid(histories: Array) -> Array:
    highest: Array = np.frexp(histories)[1].astype(int) - 1
    return highest


def _lines(tree: Tree, strategy: Play) -> Iterator[tuple[Array, Array]]:
    """The keys and weights of the moves that are played, once the rarest are dropped."""
    solved, rival = tree
    weights = Play(*(np.rint(part * WHOLE) * (part * WHOLE >= RAREST) for part in strategy))
    # A forced call may be of a bid that the cup proves. The network plays those turns instead.
    for bid, (_, stands) in zip(BIDS, rival.rungs[:-1], strict=False):
        proven = [matches(cup, bid.face, True) >= bid.count for cup in CUPS[solved.dice]]
        weights.calls[stands, proven] = 0
    reach = solved.reach(rival, Play(*(np.sign(part) for part in weights)))

    moves = [
        (bid, solved.turns[before], reach.bids[after], weights.bids[after])
        for bid, (before, after) in enumerate(solved.rungs)
    ]
    for move, turns, reached, weight in (*moves, (CALL, solved.turns, reach.calls, weights.calls)):
        turn, cup = reached.nonzero()
        keys = key(solved.dice, rival.dice, turns[turn], cup, np.full_like(cup, move))
        yield keys, weight[turn, cup]
