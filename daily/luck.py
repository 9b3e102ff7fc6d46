"""Whether a player's moves fit dice that they could not see.

An honest player's moves fit the true dice no better than they fit any others that the rivals might
have held. So each round is set beside many such others, drawn as Sharp reads the rivals' bids.
"""

from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from games.bots.poker import odds as poker_odds
from games.bots.poker import reading as poker_reading
from games.bots.standard import reading
from games.bots.standard.odds import every_cup, tally
from games.engine import hands
from games.engine.moves import Bid, Call, Move
from games.engine.rules import StandardRules
from games.engine.state import SeatBid, Table
from games.engine.view import View, view

# About 1 honest game in 200 has this much evidence against it: see benchmarks/scouting.py.
SUSPICIOUS = 50
_DEALS = 1000
# How much a move that breaks a habit counts against it: some scouts hide, and some forget.
_SLIPS = np.array([0.02, 0.3])

_LIAR = Call("liar")
Turn = tuple[Table, Move]
# One entry for each deal. The first deal is the true one.
ByDeal = NDArray[np.bool_]


class _Habits(NamedTuple):
    """Whether a move is what a scout of each kind would do."""

    risks_nothing: ByDeal
    calls_just_lies: ByDeal
    does_both: ByDeal
    bids_near_the_count: ByDeal
    bids_the_count: ByDeal


def evidence(turns: Iterable[Turn]) -> float:
    """How many times likelier these moves are from a scout than from an honest player."""
    # Seeded, so that one game always gets one verdict.
    rng = np.random.default_rng(0)
    # For each kind of scout, and each degree of care.
    odds = np.ones((len(_SLIPS), len(_Habits._fields)))
    for _, with_same_dice in groupby(turns, lambda turn: _dice_of(turn[0])):
        if habits := _habits(list(with_same_dice), rng):
            fits = _SLIPS[:, None, None] ** np.logical_not(habits).sum(axis=0)
            odds *= fits[..., 0] / fits.mean(axis=-1)
    return float(odds.mean())


def _dice_of(table: Table) -> object:
    """Turns that agree in this are about the same hidden dice."""
    return table.round.number, table.round.rolls, len(table.round.claims)


def _habits(turns: list[Turn], rng: np.random.Generator) -> list[_Habits]:
    views = [(view(table, table.round.turn), move) for table, move in turns]
    table, _ = turns[-1]
    if isinstance(table.rules, StandardRules):
        found = _matches(table.rules, views[-1][0], table, rng)
        return [_in_bidding(seen, move, found) for seen, move in views]
    return [_in_poker(seen, move, table, rng) for seen, move in views if seen.legal.calls]


def _matches(
    rules: StandardRules, seen: View, table: Table, rng: np.random.Generator
) -> NDArray[np.int64]:
    """By whether a bid is pure, its face, and the deal: how many dice match."""
    wilds, bonus, on_table = (seen.ones_wild, False), rules.bonus_hands, sum(seen.shown, ())
    shown = np.array([tally(on_table, wild) for wild in wilds])
    said = reading.tells(seen, shown[0].tolist())
    found = np.repeat(shown[..., None], _DEALS, axis=-1)
    for seat, cup in enumerate(table.round.hidden):
        held = np.array([tally(cup, wild, bonus) for wild in wilds])
        dealt = np.repeat(held[..., None], _DEALS, axis=-1)
        if cup and seat != seen.seat:
            weights = reading.weights(len(cup), rules.ladder, seen.ones, bonus, said[seat])
            drawn = rng.choice(len(weights), _DEALS, p=weights / weights.sum())[1:]
            dealt[..., 1:] = [every_cup(len(cup), wild, bonus)[1][:, drawn] for wild in wilds]
        found += dealt
    return found


def _in_bidding(seen: View, move: Move, found: NDArray[np.int64]) -> _Habits:
    def to_spare(bid: Bid | SeatBid) -> NDArray[np.int64]:
        spare: NDArray[np.int64] = found[int(bid.pure), bid.face] - bid.count
        return spare

    never, raises = np.zeros(_DEALS, bool), seen.legal.lowest_bids()
    lie = to_spare(seen.bids[-1]) < 0 if seen.legal.allows(_LIAR) else never
    could_bid = np.any([never, *(to_spare(bid) >= 0 for bid in raises)], 0)
    # With no lie to call and no true bid to make, even a scout must take a chance.
    cornered = ~lie & ~could_bid
    calls_just_lies = lie == (move == _LIAR)
    if isinstance(move, Bid):
        spare = to_spare(move)
        safe, near, exact = spare >= 0, (spare == 0) | (spare == 1), spare == 0
    elif move == _LIAR:
        safe = near = exact = lie
    elif isinstance(move, Call):
        safe = near = exact = to_spare(seen.bids[-1]) == 0
    else:
        safe = near = exact = ~never
    return _Habits(
        safe | cornered,
        calls_just_lies | (not raises),
        safe & calls_just_lies | cornered,
        near | cornered,
        exact | cornered,
    )


def _in_poker(seen: View, move: Move, table: Table, rng: np.random.Generator) -> _Habits:
    """A claim is about the player's own dice, so only the call can tell."""
    ranks = rng.choice(poker_odds.RANKS, _DEALS, p=poker_reading.cup(seen, reads=True))
    ranks[0] = hands.best_rank(table.round.hidden[seen.claims[-1].seat])
    right = (ranks < poker_odds.standing(seen)) == (move == _LIAR)
    return _Habits(*[right] * len(_Habits._fields))
