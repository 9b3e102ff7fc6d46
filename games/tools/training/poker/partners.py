"""How the sparring partners play the poker games.

They read the claims and weigh the risks with Sharp's tables, each with faults of its own. Partners
that go by cruder rules teach the network too little about a rival who reads what it claims.
"""

from functools import cache

import numpy as np

from games.bots.master.network import Array
from games.bots.master.poker import KEEPING, LIAR, LOOK, NONE, RANKS, REROLL, Turn
from games.bots.poker import odds, reading, sharp
from games.bots.poker.odds import CUPS, CUPS_AFTER, FRESH
from games.engine.hands import HAND_SIZE, HANDS
from games.engine.rules import MAX_SEATS, MIN_SEATS
from games.tools.training.partners import Habits, Partners
from games.tools.training.poker.rounds import CLAIM, PokerRounds

_RISKS = [sharp.risks_at(max(seats, MIN_SEATS)) for seats in range(MAX_SEATS + 1)]
# Sharp's risks, by seats first.
_BY_CLAIM, _BY_KEPT, _BY_CUP = map(np.array, zip(*_RISKS, strict=True))
# By how many dice are rerolled: the chance that each cup becomes each other.
_REROLLS = {
    count: np.array([reading.after_reroll(cup, count) for cup in np.eye(len(CUPS))], np.float32)
    for count in range(1, HAND_SIZE + 1)
}
# By the rank to beat and the cup.
_WOULD_REROLL = np.where(
    np.arange(len(HANDS))[:, None] < odds.RANKS, np.float32(reading.REROLLS_ANYWAY), 1
)

# It claims what it holds, lies only when it must, and takes no notice of what is claimed.
_BY_THE_ODDS = {"ignores_claims": 1.0, "weighs_only_this_turn": 1.0} | dict.fromkeys(
    ("rerolls_anyway", "lies_without_rerolling", "bluffs", "understates", "lies_big"), 0.0
)
# With one set, such a player calls a claim whose chance is under about this.
_LONG_ODDS = 0.3


class PokerPartners(Partners[PokerRounds]):
    HABITS = {
        # Calling
        "ignores_claims": (0.25, 0.2, 1.0),
        "weighs_only_this_turn": (0.15, 0.3, 1.0),
        "leans_to_calling": (0.6, -0.15, 0.15),
        "calls_on_a_whim": (1.0, 0.02, 0.1),
        # Rerolling
        "rerolls_anyway": (0.4, 0.1, 0.9),
        "lies_without_rerolling": (0.2, 0.0, 0.2),
        # Claiming
        "bluffs": (0.9, 0.03, 0.25),
        "understates": (0.3, 0.1, 0.7),
        "lies_big": (0.9, 1.0, 7.0),
    }
    EXTREMES = [
        (0.22, _BY_THE_ODDS),
        (0.03, {"leans_to_calling": 2}),
        (0.02, _BY_THE_ODDS | {"leans_to_calling": 2}),
        (0.015, {"leans_to_calling": -2}),
        (0.015, _BY_THE_ODDS | {"leans_to_calling": -2}),
    ]

    def play(self, which: Array) -> None:
        turn, habit = self.rounds.turn(which), self.habits(which)
        standing, held, top = turn.ranks[0], RANKS[turn.cup], len(HANDS) - 1
        cups = _read(turn)
        holds = (cups * (standing[:, None] <= odds.RANKS)).sum(axis=1)
        holds += habit["ignores_claims"] * (turn.chances_of_standing()[0] - holds)

        # The risks of going on. Those of moves that are not open are worked out and not used.
        to_beat = standing.clip(0, top - 1)
        looking = (cups * _BY_CUP[turn.seats, to_beat]).sum(axis=1)
        claiming = _BY_CLAIM[turn.seats, turn.cup, np.maximum(held, to_beat + 1)]
        rerolling = _BY_KEPT[turn.seats, to_beat, KEEPING[standing, turn.cup, 1:].T]
        eager = np.where(
            held > standing,
            self.does(habit["rerolls_anyway"]),
            ~self.does(habit["lies_without_rerolling"]),
        )
        rerolls = turn.may_reroll & eager & (rerolling.min(axis=0) < claiming + 1e-6)
        bar = np.select([turn.may_look, rerolls], [looking, rerolling.min(axis=0)], claiming)
        falls_short = (held <= standing) * (1 - turn.chances_of_beating().max(axis=0))
        plain_bar = np.where(turn.may_look, _LONG_ODDS, falls_short)
        bar += habit["weighs_only_this_turn"] * (plain_bar - bar)
        bar += habit["leans_to_calling"]
        bar += habit["calls_on_a_whim"] * self.rng.normal(size=len(which))
        calls = turn.may_call & (holds < bar) | (standing == top)

        reroll = REROLL + rerolling.argmin(axis=0)
        kind = np.select([calls, turn.may_look, rerolls], [LIAR, LOOK, reroll], CLAIM)
        self.rounds.play(which, kind, self._claim(held, standing + 1, habit).clip(max=top))

    def _claim(self, held: Array, lowest: Array, habit: Habits) -> Array:
        luck = self.rng.random(len(held))
        lie = np.maximum(lowest, held + 1) + luck * habit["lies_big"]
        modest = lowest + luck**2 * (held - lowest)
        lies = (held < lowest) | self.does(habit["bluffs"])
        rank: Array = np.select([lies, self.does(habit["understates"])], [lie, modest], held)
        return rank.astype(int)


def _read(turn: Turn) -> Array:
    """By round, the chance of each cup under the standing claim, as `reading.cup` finds it."""
    cups: Array = CUPS_AFTER[np.where(turn.passed == NONE, FRESH, turn.passed)].astype(np.float32)
    for age in reversed(range(len(turn.ranks) - 1)):
        claimed, beaten, rerolled = turn.ranks[age], turn.ranks[age + 1], turn.rerolls[age]
        # A duel's claims are about each cup in turn. One set's count from when this seat had it.
        about_it = np.where(turn.duel, age % 2 == 0, age < turn.seats - 1)
        about_it &= turn.may_call & (claimed != NONE)
        for count, becomes in _REROLLS.items():
            if len(rows := np.flatnonzero(about_it & (rerolled == count))):
                cups[rows] = cups[rows] * _WOULD_REROLL[beaten[rows]] @ becomes
        forced = ((rerolled > 0) | ~turn.duel).astype(int)
        cups[about_it] *= _likelihoods()[forced[about_it], beaten[about_it], claimed[about_it]]
    cups /= cups.sum(axis=1, keepdims=True)
    return cups


@cache
def _likelihoods() -> Array:
    """`reading.likelihood` by whether the claim was forced, the rank it beat and its own."""
    ranks = range(len(HANDS))
    return np.array(
        [
            [
                [reading.likelihood(beaten, rank, forced=forced) for rank in ranks]
                for beaten in [*ranks, NONE]
            ]
            for forced in (False, True)
        ],
        np.float32,
    )
