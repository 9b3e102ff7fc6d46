"""Thousands of classic rounds played side by side, as arrays with a row for each.

Seat 0 opens them all and they move in step, so the turn is the number of bids so far, modulo
the seats. Faces are numbered from 0 for a 2. A round with no bid yet stands at no 6s, which
makes every opening bid an ordinary raise.
"""

from typing import NamedTuple

import numpy as np
from msgspec import Struct
from numpy.random import Generator

from games.bots.master import network
from games.bots.master.network import BID_FACES, COUNTS, Array
from games.bots.standard import odds
from games.engine.moves import MAX_COUNT
from games.engine.rules import MAX_DICE, MAX_SEATS

FACES = np.arange(len(BID_FACES))
SEATS = np.arange(MAX_SEATS)
# Every game that is won ends between two seats, so they get the most practice.
TABLE_SIZES = {2: 0.52, 3: 0.2, 4: 0.18, 5: 0.06, 6: 0.04}
# A seat's chance of winning the game is close to its share of the dice, each raised to this.
DICE_POWER = 1.4

AT_LEAST = np.array([odds.at_least(dice, odds.WILD) for dice in range(MAX_COUNT + 1)], np.float32)


class Said(Struct):
    """A bid in each round. `jump` is how far its count was above the lowest for its face."""

    count: Array
    face: Array
    jump: Array


class Turn(NamedTuple):
    """What the seats on turn know in some of the rounds. Arrays by face have faces first."""

    rows: Array
    seat: Array
    dice: Array
    in_play: Array
    matches: Array
    standing: Array
    face: Array
    lowest: Array

    @property
    def held(self) -> Array:
        """The seat's own matches for the standing bid."""
        return self.matches[self.face, np.arange(len(self.rows))]


class Rounds:
    def __init__(self, dice: Array, cups: Array) -> None:
        """`dice` is how many each seat holds, and `cups` how many of each face, 1s first."""
        self.dice = dice
        self.seats = np.count_nonzero(dice, axis=1)
        self.in_play = dice.sum(axis=1)
        self.ones = cups[..., 0]
        self.matches = cups[..., 1:] + cups[..., :1]
        self.found = self.matches.sum(axis=1)
        self.times_bid = np.zeros(self.matches.shape, np.float32)
        self.loser = np.full(len(dice), -1)
        self.bids: list[Said] = []
        none = np.zeros(len(dice), int)
        self.standing = Said(none, none + FACES[-1], none)

    @classmethod
    def deal(cls, size: int, rng: Generator) -> "Rounds":
        """Tables of every size, at every stage of a game."""
        seats = rng.choice(list(TABLE_SIZES), (size, 1), p=list(TABLE_SIZES.values()))
        most = np.where(rng.random((size, 1)) < 0.08, MAX_DICE, 5)
        stage = rng.uniform(0.2, 1.05, (size, 1)).clip(max=1)
        dice = (1 + rng.binomial(most - 1, stage, (size, MAX_SEATS))) * (seats > SEATS)
        return cls(dice, rng.multinomial(dice, [1 / 6] * 6))

    def turn(self, rows: Array) -> Turn:
        seat = len(self.bids) % self.seats[rows]
        count, face = self.standing.count[rows], self.standing.face[rows]
        lowest = count + (FACES[:, None] <= face)
        matches = self.matches[rows, seat].T
        return Turn(
            rows, seat, self.dice[rows, seat], self.in_play[rows], matches, count, face, lowest
        )

    def play(self, rows: Array, count: Array, face: Array) -> None:
        """Move in the rounds at `rows`. A count of 0 calls liar."""
        standing, seat = self.standing, len(self.bids) % self.seats
        calls, bids = rows[count[rows] == 0], rows[count[rows] > 0]
        holds = self.found[calls, standing.face[calls]] >= standing.count[calls]
        self.loser[calls] = (seat[calls] - ~holds) % self.seats[calls]
        self.times_bid[bids, seat[bids], face[bids]] += 1
        jump = (count - standing.count - (face <= standing.face)) * bool(self.bids)
        self.standing = Said(count, face, jump)
        self.bids.append(self.standing)

    def stakes(self) -> Array:
        """What each seat gains in its chance of winning the game, by round, loser and seat.

        Scaled so that a seat's own loss is 2 below the mean of its rivals' losses.
        """
        after = (self.dice[:, None] - np.eye(MAX_SEATS)).clip(0).astype(np.float32) ** DICE_POWER
        chances = after / after.sum(axis=2, keepdims=True)
        own = chances[:, SEATS, SEATS]
        seated = (self.dice > 0)[..., None]
        rivals = ((chances * seated).sum(axis=1) - own) / (self.seats[:, None] - 1)
        gap = (rivals - own).clip(1e-6)
        stakes: Array = 2 * (chances - own[:, None]) / gap[:, None] - 1
        return stakes.astype(np.float32)

    def inputs(self, turn: Turn) -> tuple[Array, Array, Array]:
        """`network.inputs` for a batch: by face, for the table, and the counts on offer."""
        rows, in_play, size = turn.rows, turn.in_play, len(turn.rows)
        seats, unseen, each = self.seats[rows], in_play - turn.dice, np.arange(size)
        first = np.maximum(turn.lowest, in_play // 3 - 2)
        counts = first[..., None] + np.arange(COUNTS)
        spread = np.sqrt(in_play)

        faces = np.zeros((len(FACES), size, network.FACE_INPUTS), np.float32)
        faces[..., :COUNTS] = AT_LEAST[unseen[:, None], counts - turn.matches[..., None]]
        faces[..., 5] = turn.matches / 2
        faces[..., 6] = turn.matches == 0
        faces[..., 7] = turn.matches == turn.matches.max(axis=0)
        faces[..., 8] = first <= turn.matches
        faces[..., 9] = turn.lowest - turn.standing
        faces[..., 10] = (first - in_play / 3) / spread
        faces[turn.face, each, 11] = bool(self.bids)
        faces[FACES, :, network.NAME_AT + FACES] = 1
        places = np.array(network.SAID)[seats].T
        for at, said in zip(places, reversed(self.bids), strict=False):
            face = said.face[rows]
            faces[face, each, at] += 1
            faces[face, each, at + 1] += (said.count[rows] - in_play / 3) / spread
            faces[face, each, at + 2] += said.jump[rows].clip(max=3) / 2

        table = np.zeros((size, network.TABLE_INPUTS), np.float32)
        table[:, 0] = AT_LEAST[unseen, turn.standing - turn.held]
        table[:, 1] = not self.bids
        table[:, 2] = min(len(self.bids), network.REMEMBERED_BIDS) / 6
        table[:, 3] = self.ones[rows, turn.seat] / 2
        table[:, 4] = in_play / 15
        table[:, 5] = seats == 2
        table[:, 6] = seats / 4
        table[:, 7] = self.dice[rows, (turn.seat + 1) % seats] / 3
        table[each, 7 + turn.dice] = 1
        table[each, 7 + MAX_DICE + self.dice[rows, (turn.seat - 1) % seats]] = 1
        return faces, table, counts
