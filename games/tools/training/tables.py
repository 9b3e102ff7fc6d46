"""Solve each endgame, and keep only the lines that the solution plays."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import combinations
from math import inf
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from games.bots.master.endgames import CUPS, WHOLE, Endgame, Endgames, bids_in
from games.bots.master.network import Array
from games.bots.master.standard import LIAR
from games.engine.dice import FACES
from games.engine.rules import StandardRules
from games.engine.standard import matches
from games.tools.training.solver import Play, Seat, Tree, last_bid
from games.tools.training.standard.partners import StandardPartners
from games.tools.training.standard.rounds import BID, StandardRounds

# The tree is solved roughly and widened this many times, before it is solved in full.
WIDENINGS = 6
ROUGH_ITERATIONS = 40
# How many partners are watched after each pair of bids: with each cup, and at most in all.
SAMPLES, MOST_SAMPLES = 60, 3400
# Every move counts as made by this share of them besides, so that the solution has an answer to it.
SLIPS = 1 / 500
# A chance is dropped if it is under so many parts of `WHOLE`.
RAREST = 4
NO_BID = -1

# The line, cup, move and weight of each of some moves.
Entries = tuple[Array, Array, Array, Array]


class Effort(NamedTuple):
    # The share of rounds in which the rival is an ordinary player. More wins more from people,
    # and gives more away to a perfect counter-strategy.
    trust: float
    # The solved seat learns to bid after any line that comes up in this share of the rounds.
    common: float
    iterations: int
    # The most places that it climbs the ladder in one raise. By default, any.
    leap: float = inf


def solve_all(
    efforts: Mapping[Endgame, Effort], rng: Generator, progress: Callable[[int], Iterable[int]]
) -> Endgames:
    entries: list[Entries] = []
    for _, (endgame, effort) in zip(progress(len(efforts)), efforts.items(), strict=True):
        habits = _watch_partners(endgame, rng)
        tree = _widened(endgame, habits, effort)
        strategy = tree.solve(effort.iterations, _ordinary(tree.rival, habits), effort.trust)[0]
        entries += _entries(tree, strategy)
    return Endgames.of(*map(np.concatenate, zip(*entries, strict=True)))


def _widened(endgame: Endgame, habits: Array, effort: Effort) -> Tree:
    """A tree in which the solved seat has a choice wherever play often leads.

    A forced call that costs it much is one that the perfect rival steers for, so that comes up.
    """
    may_bid_after = {1 << bid for bid in range(len(bids_in(endgame)))}
    for _ in range(WIDENINGS):
        solved, rival = tree = Tree.of(endgame, may_bid_after, effort.leap)
        strategy, faced = tree.solve(ROUGH_ITERATIONS, _ordinary(rival, habits), effort.trust)
        would_call = solved.reach(rival, strategy).calls.sum(axis=0) @ solved.odds
        calls = would_call * (faced.bids @ rival.odds)
        may_bid_after.update(solved.turns[calls > effort.common].tolist())
    return Tree.of(endgame, may_bid_after, effort.leap)


def _watch_partners(endgame: Endgame, rng: Generator) -> Array:
    """How often partners in the rival's seat make each move.

    By their own last bid, the standing bid, the move and their cup. Either bid may be `NO_BID`.
    """
    dice, rival_dice, ladder, ones, exact_is_open = endgame
    rules = StandardRules(max(dice, rival_dice), ladder, ones, exact_is_open)
    bids, cups = bids_in(endgame), np.array(CUPS[rival_dice])
    places, place_of = range(len(bids)), np.zeros((dice + rival_dice + 1, len(FACES)), int)
    for place, bid in enumerate(bids):
        place_of[bid.count, bid.face - 1] = place
    pairs = [pair for pair in combinations(places, 2) if endgame.is_raise(*(bids[p] for p in pair))]

    shape = len(bids) + 1, len(bids) + 1, len(bids) + len(endgame.calls), len(cups)
    samples = min(SAMPLES, MOST_SAMPLES // len(cups))
    habits = np.full(shape, SLIPS * samples, np.float32)
    cup = np.arange(len(cups)).repeat(samples)
    for line in [(), *combinations(places, 1), *pairs]:
        said = [(bids[place].count, bids[place].face) for place in line]
        rounds = StandardRounds.between_two(rules, cups[cup], dice, said, rng)
        partners = StandardPartners(rounds, StandardPartners.mixed(len(cup), rng), rng)
        kind, count, face = partners.moves(np.arange(len(cup)))
        move = np.where(kind == BID, place_of[count, face], len(bids) + kind - LIAR)
        own, standing = (NO_BID, NO_BID, *line)[-2:]
        np.add.at(habits[own, standing], (move, cup), 1)
    return habits


def _ordinary(seat: Seat, habits: Array) -> Play:
    """The strategy of a seat with these habits."""
    standing = last_bid(seat.turns)
    own = last_bid(seat.turns & ~(1 << standing.clip(0)))
    calls = habits[own, standing, len(seat.rungs) :].swapaxes(0, 1)
    weights = Play(seat.blank().bids, calls)
    for bid, (before, after) in enumerate(seat.rungs):
        weights.bids[after] = habits[own[before], standing[before], bid]
    return seat.strategy(weights)


def _entries(tree: Tree, strategy: Play) -> Iterator[Entries]:
    """The moves that are played, once the rarest are dropped."""
    solved, rival = tree
    endgame = solved.endgame
    weights = Play(*(np.rint(part * WHOLE) * (part * WHOLE >= RAREST) for part in strategy))
    # A forced call may be liar on a bid that the cup proves. The network plays those turns instead.
    liar, wild = weights.calls[0], endgame.ones != "plain"
    for bid, (_, stands) in zip(bids_in(endgame), rival.rungs, strict=True):
        liar[stands, [matches(cup, bid.face, wild) >= bid.count for cup in CUPS[endgame.dice]]] = 0
    others = weights.calls[1:].sum(axis=0)
    for before, after in solved.rungs:
        others[before] += weights.bids[after]
    liar[others == 0] = 0
    played = solved.reach(rival, Play(*(np.sign(part) for part in weights)))

    # For each move: the lines after which it is open, and by those its reach and its weight.
    moves = [
        (solved.turns[before], played.bids[after], weights.bids[after])
        for before, after in solved.rungs
    ]
    moves += [(solved.turns, *call) for call in zip(played.calls, weights.calls, strict=True)]
    for move, (lines, reach, weight) in enumerate(moves):
        turn, cup = reach.nonzero()
        yield endgame.numbered(lines[turn]), cup, np.full_like(cup, move), weight[turn, cup]
