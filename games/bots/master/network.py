"""Master's policy network. One is trained for the standard game, and one for the poker games.

A turn is shown as rows of inputs, such as one for each face, and some inputs about the table.
The same weights read every row, and each layer is also given a summary of all the rows.

For thousands of turns at once, every number becomes an array, and every array gains a last axis.
"""

from collections.abc import Mapping, Sequence
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import DTypeLike, NDArray

from games.engine.moves import Move

Array = NDArray[Any]
# A whole number or a flag, or an array with one for each turn.
Each = Any
# Moves, each with its weight in the draw.
Policy = list[tuple[Move, float]]

# Filling a block that is too big is quicker than counting the inputs first.
_MOST_INPUTS = 128


class Question(NamedTuple):
    """What the network is asked."""

    # By input and row.
    rows: Array
    # By input: what is the same for every row.
    table: Array
    # Whether it may choose each move, by kind of move and row.
    offered: Array


class Layer(NamedTuple):
    """Its weights for a row, and for the summary: the table at first, and then the rows' sum."""

    row: Array
    summary: Array
    bias: Array


class Network(NamedTuple):
    layers: Sequence[Layer]
    # The weights that turn a row of the last layer into a score for each kind of move.
    head: Array

    @classmethod
    def load(cls, path: Path) -> "Network":
        # In double precision, processors that round differently still draw the same move.
        with np.load(path, allow_pickle=False) as saved:
            *weights, head = saved.values()
        layers = [Layer(*weights[at : at + 3]) for at in range(0, len(weights), 3)]
        return cls(layers, head).astype(float)

    def astype(self, kind: DTypeLike) -> "Network":
        """A copy."""
        layers = [Layer(*(array.astype(kind) for array in layer)) for layer in self.layers]
        return Network(layers, self.head.astype(kind))

    def save(self, path: Path) -> None:
        np.savez_compressed(path, *self.weights)

    @property
    def weights(self) -> list[Array]:
        return [*chain(*self.layers), self.head]

    def activations(self, question: Question) -> list[Array]:
        """The rows as they go in, as they leave each layer, and as they leave the head."""
        rows = [question.rows]
        for depth, layer in enumerate(self.layers):
            summary = np.add.reduce(rows[-1], axis=1) if depth else question.table
            sums = each_row(layer.row, rows[-1])
            # Transposed so that the bias lines up, with or without an axis of turns.
            shared = layer.summary.dot(summary).T + layer.bias
            sums += shared.T[:, None]
            rows.append(np.maximum(sums, 0, out=sums))
        return [*rows, each_row(self.head, rows[-1])]

    def answer(self, question: Question, rare: float) -> Array:
        """The weight of each move in the draw, by kind of move and row.

        A move that scores `rare` under the best is left over from exploring, and is never played.
        """
        scores = np.where(question.offered, self.activations(question)[-1], -np.inf)
        scores -= np.maximum.reduce(scores, axis=(0, 1))
        weights: Array = np.exp(scores) * (scores > -rare)
        return weights


def each_row(weights: Array, rows: Array) -> Array:
    """The same weights times every row of every turn, as one product."""
    product: Array = weights.dot(rows.reshape(len(rows), -1))
    return product.reshape(-1, *rows.shape[1:])


def stack(inputs: Mapping[str, Any], shape: tuple[int, ...]) -> Array:
    """Named inputs as one array. A value with one more axis than `shape` is several inputs."""
    stacked, at, axes = np.empty((_MOST_INPUTS, *shape), np.float32), 0, len(shape)
    for value in inputs.values():
        if isinstance(value, np.ndarray) and value.ndim > axes:
            stacked[at : at + len(value)] = value
            at += len(value)
        else:
            stacked[at] = value
            at += 1
    return stacked[:at]
