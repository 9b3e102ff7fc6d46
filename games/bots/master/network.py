"""Master's policy network, for classic bidding at two to six seats.

The same weights read each of the five faces that can be bid, and every layer is also given a
summary of all five. Each face then scores five counts and a call.
"""

from collections.abc import Sequence
from itertools import chain
from math import exp, sqrt
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from games.bots.standard import odds
from games.engine.moves import Bid, Call, Move
from games.engine.rules import MAX_DICE, MAX_SEATS, MIN_SEATS
from games.engine.view import View

Array = NDArray[Any]
# Moves, each with its weight in the draw.
Policy = list[tuple[Move, float]]

BID_FACES = range(2, 7)
COUNTS = 5
REMEMBERED_BIDS = 12
# A move that scores this far under the best is left over from exploring, and is never played.
RARE = 2.5

# A face's row: 12 inputs about the cup and the odds, its own name, then what was said of it.
NAME_AT = 12
SAID_AT = NAME_AT + len(BID_FACES)
FACE_INPUTS = SAID_AT + 24
TABLE_INPUTS = 8 + 2 * MAX_DICE

_NAMES = np.eye(len(BID_FACES), FACE_INPUTS - NAME_AT).tolist()
_CUP_SIZES = np.eye(MAX_DICE).tolist()


def _said_at(seats: int, age: int) -> int:
    """Where a bid goes in its face's row: by who made it, and whether they have bid since."""
    previous, following, own = 0, seats - 2, seats - 1
    who = {following: 2, previous: 1, own: 0}.get(age % seats, 3)
    return SAID_AT + 6 * who + 3 * (age >= seats)


SAID = [
    [_said_at(max(seats, MIN_SEATS), age) for age in range(REMEMBERED_BIDS)]
    for seats in range(MAX_SEATS + 1)
]


class Layer(NamedTuple):
    face: Array
    summary: Array
    bias: Array


class Network(NamedTuple):
    layers: Sequence[Layer]
    head: Array

    @classmethod
    def load(cls, path: Path) -> "Network":
        # In double precision, processors that round differently still draw the same move.
        with np.load(path, allow_pickle=False) as saved:
            *weights, head = (array.astype(float) for array in saved.values())
        return cls([Layer(*weights[at : at + 3]) for at in range(0, len(weights), 3)], head)

    def save(self, path: Path) -> None:
        np.savez_compressed(path, *self.weights)

    @property
    def weights(self) -> list[Array]:
        return [*chain(*self.layers), self.head]

    def activations(self, faces: Array, table: Array) -> list[Array]:
        """Each layer's output. Faces come first, so one turn and a batch are read alike."""
        outputs: list[Array] = []
        for layer in self.layers:
            summary = np.add.reduce(faces) if outputs else table
            faces = faces @ layer.face
            faces += summary @ layer.summary + layer.bias
            outputs.append(np.maximum(faces, 0, out=faces))
        return outputs

    def policy(self, view: View) -> Policy:
        faces, table, firsts = inputs(view)
        standing_holds = table[0]
        if not (view.legal.bids and standing_holds):
            return [(Call("liar"), 1.0)]
        scores = (self.activations(faces, table)[-1] @ self.head).tolist()
        chances = faces[:, :COUNTS].tolist()
        # A bid that cannot be true is kept for when there is no sound one.
        cornered = max(chances)[0] < 0.5
        offers = [
            (row[step], first + step, face)
            for face, first, row, holds in zip(BID_FACES, firsts, scores, chances, strict=True)
            for step in range(min(COUNTS, view.dice_in_play + 1 - first))
            if holds[step] or cornered
        ]
        if standing_holds < 1:
            offers.append((scores[view.bids[-1].face - 2][COUNTS], 0, 0))
        best = max(offers)[0]
        return [
            (Bid(count, face) if count else Call("liar"), exp(score - best))
            for score, count, face in offers
            if score > best - RARE
        ]


def inputs(view: View) -> tuple[Array, Array, list[int]]:
    """What the network is shown of each face and of the table, and each face's first count."""
    bids, in_play, dice = view.bids, view.dice_in_play, len(view.dice)
    rivals = [held for held in view.lives[view.seat + 1 :] + view.lives[: view.seat] if held]
    seats, mean, spread = len(rivals) + 1, in_play / 3, sqrt(in_play)
    matches = odds.tally(view.dice, ones_wild=True)
    holds, most = odds.at_least(in_play - dice, odds.WILD), max(matches)
    standing, standing_face = (bids[-1].count, bids[-1].face) if bids else (0, 6)

    cells: list[float] = []
    firsts = []
    for face, rest_of_row in zip(BID_FACES, _NAMES, strict=True):
        held, lowest = matches[face], standing + (face <= standing_face)
        first = max(lowest, in_play // 3 - 2)
        firsts.append(first)
        cells += [holds[need] for need in range(first - held, first - held + COUNTS)]
        cells += (held / 2, held == 0, held == most, first <= held, lowest - standing)
        cells += ((first - mean) / spread, standing and face == standing_face, *rest_of_row)
    for at, said in zip(SAID[seats], range(len(bids) - 1, -1, -1), strict=False):
        bid, before = bids[said], bids[said - 1]
        jump = bid.count - before.count - (bid.face <= before.face) if said else 0
        at += (bid.face - 2) * FACE_INPUTS
        cells[at] += 1
        cells[at + 1] += (bid.count - mean) / spread
        cells[at + 2] += min(jump, 3) / 2

    table = [
        holds[standing - matches[standing_face]],
        not bids,
        min(len(bids), REMEMBERED_BIDS) / 6,
        matches[1] / 2,
        in_play / 15,
        seats == 2,
        seats / 4,
        rivals[0] / 3,
        *_CUP_SIZES[dice - 1],
        *_CUP_SIZES[rivals[-1] - 1],
    ]
    faces = np.fromiter(cells, float).reshape(-1, FACE_INPUTS)
    return faces, np.fromiter(table, float), firsts
