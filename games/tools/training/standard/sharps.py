"""Sharp itself among the sparring partners. It is slow, so it comes late in training."""

from collections.abc import Iterator
from random import Random

import numpy as np
from numpy.random import Generator

from games.bots.master.network import Array
from games.bots.master.standard import EXACT, LIAR, bid_in, row_of
from games.bots.standard import sharp
from games.engine.dice import FACES
from games.engine.moves import Bid, Call, Move
from games.engine.rules import StandardRules
from games.engine.state import Round, SeatBid, Table
from games.engine.view import view
from games.tools.training.standard.partners import StandardPartners
from games.tools.training.standard.rounds import BID, StandardRounds


class PartnersAndSharps(StandardPartners):
    # With many more, Master learns tricks that fool only Sharp.
    HABITS = StandardPartners.HABITS | {"is_sharp": (0.2, 1.0, 1.0)}

    def __init__(self, rounds: StandardRounds, strengths: Array, rng: Generator) -> None:
        super().__init__(rounds, strengths, rng)
        # Sharp needs to know who showed which dice, and these rounds keep only the totals.
        self._is_sharp = ~rounds.options.show_and_reroll & (strengths[-1] > 0)
        self._stream = Random(int(rng.integers(2**63)))

    def play(self, which: Array) -> None:
        is_sharp = self._is_sharp[self.rounds.on_turn[which], which]
        if not is_sharp.all():
            super().play(which[~is_sharp])
        if is_sharp.any():
            moves = [
                in_parts(sharp.choose(rules, view(table, table.round.turn), self._stream))
                for rules, table in engine_tables(self.rounds, which[is_sharp])
            ]
            self.rounds.play(which[is_sharp], *np.array(moves).T)


def engine_tables(rounds: StandardRounds, which: Array) -> Iterator[tuple[StandardRules, Table]]:
    """These rounds as the engine holds them, with no cup but that of the seat on turn."""
    on_turn, tables = rounds.on_turn[which], rounds.tables
    by_round = (
        tables.rules[which],
        tables.seats_at_start[which],
        tables.one_die[which],
        on_turn,
        rounds.lives[:, which].T,
        rounds.cups[:, on_turn, which].T,
        rounds.counts[:, which].T,
        rounds.named[:, which].T,
    )
    for place, seats, one_die, turn, lives, cup, counts, named in zip(
        *(each.tolist() for each in by_round), strict=True
    ):
        rules, seats_in = rounds.rules[place], len(lives) - lives.count(0)
        assert isinstance(rules, StandardRules)
        said = [bid_in(row, count) for row, count in zip(named, counts, strict=True) if count]
        bids = [
            SeatBid((turn - 1 - age) % seats_in, bid.count, bid.face, 0, bid.pure)
            for age, bid in enumerate(said)
        ]
        own = tuple(face for face, times in zip(FACES, cup, strict=True) for _ in range(times))
        hidden = tuple(own if seat == turn else () for seat in range(seats))
        round = Round(1, turn, hidden, ((),) * seats, one_die, tuple(reversed(bids)))
        yield rules, Table(rules, (), tuple(lives[:seats]), (None,) * seats, round)


def in_parts(move: Move) -> tuple[int, int, int]:
    """Its kind, count and row, as `StandardRounds.play` takes them."""
    if isinstance(move, Bid):
        return BID, move.count, row_of(move.face, move.pure)
    return EXACT if move == Call("exact") else LIAR, 0, 0
