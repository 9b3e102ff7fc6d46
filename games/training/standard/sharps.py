"""Sharp itself among the sparring partners, at the tables where most rivals are computers.

Two seats are left to the rules of thumb, so that Master's duels are not fitted to one rival.
"""

from collections.abc import Iterator
from random import Random

import numpy as np
from numpy.random import Generator

from games.bots.master.network import Array
from games.bots.master.standard import EXACT, LIAR
from games.bots.standard import sharp
from games.engine.dice import FACES
from games.engine.moves import Bid, Call, Move
from games.engine.rules import MIN_SEATS, StandardRules
from games.engine.state import Round, SeatBid, Table
from games.engine.view import view
from games.training.standard.partners import StandardPartners
from games.training.standard.rounds import BID, KINDS_OF_ONES, LADDERS, StandardRounds

# Of the partners at those tables. With many more, Master learns tricks that fool only Sharp.
SHARE = 0.1


class PartnersAndSharps(StandardPartners):
    def __init__(self, rounds: StandardRounds, rng: Generator) -> None:
        super().__init__(rounds, rng)
        # Sharp needs to know who showed which dice, and these rounds keep only the totals.
        may_sit = (rounds.seats > MIN_SEATS) & ~rounds.options.show_and_reroll
        self._is_sharp = may_sit & (rng.random(rounds.lives.shape) < SHARE)
        self._stream = Random(int(rng.integers(2**63)))

    def play(self, which: Array) -> None:
        is_sharp = self._is_sharp[self.rounds.on_turn[which], which]
        if not is_sharp.all():
            super().play(which[~is_sharp])
        if is_sharp.any():
            moves = [
                _in_parts(sharp.choose(rules, view(table, table.round.turn), self._stream))
                for rules, table in engine_tables(self.rounds, which[is_sharp])
            ]
            self.rounds.play(which[is_sharp], *np.array(moves).T)


def engine_tables(rounds: StandardRounds, which: Array) -> Iterator[tuple[StandardRules, Table]]:
    """These rounds as the engine holds them, with no cup but that of the seat on turn."""
    on_turn = rounds.on_turn[which]
    by_round = (
        np.array(rounds.options.pick(which)).T,
        on_turn,
        rounds.lives[:, which].T,
        rounds.cups[:, on_turn, which].T,
        rounds.counts[:, which].T,
        rounds.faces[:, which].T,
    )
    for options, turn, lives, cup, counts, faces in zip(
        *(each.tolist() for each in by_round), strict=True
    ):
        dice, ladder, ones, exact_call, one_die, _ = options
        rules = StandardRules(dice, LADDERS[ladder], KINDS_OF_ONES[ones], bool(exact_call))
        seats = len(lives) - lives.count(0)
        bids = [
            SeatBid((turn - 1 - age) % seats, count, faces[age] + 1, rerolled=0)
            for age, count in enumerate(counts)
            if count
        ]
        own = tuple(face for face, times in zip(FACES, cup, strict=True) for _ in range(times))
        hidden = tuple(own if seat == turn else () for seat in range(seats))
        round = Round(1, turn, hidden, ((),) * seats, bool(one_die), tuple(reversed(bids)))
        yield rules, Table(rules, (), tuple(lives[:seats]), (None,) * seats, round)


def _in_parts(move: Move) -> tuple[int, int, int]:
    """Its kind, count and face, as `StandardRounds.play` takes them."""
    if isinstance(move, Bid):
        return BID, move.count, move.face - 1
    return EXACT if move == Call("exact") else LIAR, 0, 0
