"""Sparring partners: rule-of-thumb players, each with its own random mix of habits.

Self-play alone teaches a balanced game, which wins little from people. These teach the network
which habits are common, and no two are alike, so it cannot learn any one of them by heart.
"""

import numpy as np
from numpy.random import Generator

from games.bots.master.network import Array
from games.bots.standard.odds import PARTS, at_least
from games.engine.moves import MAX_COUNT
from games.training.rounds import FACES, Rounds, Turn

# By unseen dice, one die's chance of matching in `PARTS`, and the matches needed.
AT_LEAST = np.array(
    [[at_least(dice, parts) for parts in range(PARTS + 1)] for dice in range(MAX_COUNT + 1)],
    np.float32,
)

# Each habit: the share of players who have it, and the range of its strength among them.
HABITS = {
    # Reading the table
    "credits_bids": (0.55, 0.3, 1.4),
    "counts_repeats": (0.5, 0.2, 1.0),
    "doubts_unbid_faces": (0.4, 0.0, 0.35),
    # Calling
    "calls_below": (1.0, 0.2, 0.55),
    "weighs_raise_against_call": (0.5, 0.6, 1.4),
    "calls_on_a_whim": (0.4, 0.0, 0.12),
    "springs_traps": (0.25, 0.05, 0.3),
    # Choosing a face
    "bids_what_it_holds": (0.6, 0.0, 0.5),
    "follows_the_face": (0.25, 0.0, 0.45),
    "raises_least": (0.2, 0.0, 0.1),
    "wavers": (0.5, 0.0, 0.1),
    "bluffs": (0.55, 0.05, 0.55),
    "opens_with_a_bluff": (0.25, 0.4, 1.2),
    "bluffs_its_worst_face": (0.5, 1.0, 1.0),
    # Choosing a count
    "opens_high": (0.65, 0.7, 2.0),
    "jumps_to_its_estimate": (0.3, 0.3, 1.4),
    "jumps_blindly": (0.2, 0.1, 0.7),
    "ignores_its_cup": (0.3, 1.0, 1.0),
    "holds_back": (1.0, -0.5, 1.5),
}


class Population:
    def __init__(self, rounds: Rounds, rng: Generator) -> None:
        self.rounds, self.rng = rounds, rng
        shape = rounds.dice.shape
        self.habits = {
            name: rng.uniform(least, most, shape) * (rng.random(shape) < share)
            for name, (share, least, most) in HABITS.items()
        }

    def move(self, turn: Turn) -> tuple[Array, Array]:
        """Counts and faces, with a count of 0 for a call."""
        habit = {name: strength[turn.rows, turn.seat] for name, strength in self.habits.items()}
        each, unseen = np.arange(len(turn.rows)), turn.in_play - turn.dice
        own_bids = self.rounds.times_bid[turn.rows, turn.seat].T
        parts = self._read(turn, habit)
        raise_holds = AT_LEAST[unseen, parts, turn.lowest - turn.matches]
        bid_holds = AT_LEAST[unseen, parts[turn.face, each], turn.standing - turn.held]

        face, bluffing = self._face(turn, habit, raise_holds, own_bids.sum(axis=0) > 0)
        estimate = (turn.matches + unseen * parts / PARTS)[face, each]
        public = turn.in_play / 3 + bluffing / 2
        estimate = np.where(bluffing | self._does(habit["ignores_its_cup"]), public, estimate)
        count = self._count(turn, habit, turn.lowest[face, each], estimate)

        weighs = habit["weighs_raise_against_call"].clip(max=1)
        bar = (1 - weighs) * habit["calls_below"] + weighs * (1 - raise_holds.max(axis=0))
        bar += habit["springs_traps"] * (own_bids[turn.face, each] > 0) * (turn.held <= 1)
        bar += habit["calls_on_a_whim"] * self.rng.normal(size=len(each))
        calls = (bid_holds < bar) & (turn.held < turn.standing) | (count > turn.in_play)
        return np.where(calls, 0, count), face

    def _read(self, turn: Turn, habit: dict[str, Array]) -> Array:
        """The chance in `PARTS` that an unseen die matches each face, given the rivals' bids."""
        times = self.rounds.times_bid[turn.rows]
        times[np.arange(len(times)), turn.seat] = 0
        said = np.minimum(times, 1 + habit["counts_repeats"][:, None, None])
        silent = times.any(axis=2, keepdims=True) & (times == 0)
        said -= silent * habit["doubts_unbid_faces"][:, None, None]
        extra = np.einsum("rsf,rs->fr", said, np.sqrt(self.rounds.dice[turn.rows]) / 2)
        chance = 1 / 3 + habit["credits_bids"] * extra / (turn.in_play - turn.dice)
        parts: Array = np.rint(chance.clip(0.1, 0.85) * PARTS).astype(int)
        return parts

    def _face(
        self, turn: Turn, habit: dict[str, Array], raise_holds: Array, has_bid: Array
    ) -> tuple[Array, Array]:
        """A face for each round, and whether it is a bluff."""
        luck = self.rng.gumbel(size=raise_holds.shape)
        appeal = raise_holds + (habit["bids_what_it_holds"] + 0.002) * turn.matches
        appeal += habit["follows_the_face"] * (FACES[:, None] == turn.face) * (turn.standing > 0)
        appeal -= habit["raises_least"] * (len(FACES) * turn.lowest + FACES[:, None])
        appeal += (habit["wavers"] + 1e-5) * luck
        bluffing = self._does(habit["bluffs"]) | ~has_bid & self._does(habit["opens_with_a_bluff"])
        appeal = np.where(
            bluffing, luck - 3 * habit["bluffs_its_worst_face"] * turn.matches, appeal
        )
        return np.where(turn.lowest <= turn.in_play, appeal, -np.inf).argmax(axis=0), bluffing

    def _count(self, turn: Turn, habit: dict[str, Array], lowest: Array, estimate: Array) -> Array:
        jumps = self._does(habit["jumps_to_its_estimate" if self.rounds.bids else "opens_high"])
        count = np.where(jumps, np.rint(estimate - habit["holds_back"]), 0).clip(lowest)
        count += self._does(habit["jumps_blindly"]) * self.rng.geometric(0.65, len(lowest))
        capped: Array = np.maximum(lowest, count.clip(max=turn.in_play)).astype(int)
        return capped

    def _does(self, chance: Array) -> Array:
        return self.rng.random(len(chance)) < chance
