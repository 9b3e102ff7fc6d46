"""A network that learns from its own play, by policy gradient.

Each step plays some rounds, and makes every move likelier or rarer by how well it did. Whether a
move comes off is known in training: a bid does if it is true, and a call if it is right. So the
head is also taught to guess that, and what the move is worth either way, and every turn teaches
something about every move. Those outputs are not shipped, and their errors do not bias the policy.
"""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from games.bots.master.network import Array, Layer, Network, Question, each_row
from games.tools.training.optimiser import Optimiser
from games.tools.training.rounds import Rounds

# What the head gives for each move in training.
SCORE, WORTH_IF_IT_COMES_OFF, WORTH_IF_NOT, GUESS = OUTPUTS = range(4)
# How much the other lessons count beside the one for the scores.
WORTH_WEIGHT, GUESS_WEIGHT = 0.3, 0.15
# A pull towards trying each kind of move, as a share of the entropy bonus. That bonus dies away
# with a move's chance, so alone it would lose shows and exact calls before they were understood.
CURIOSITY = 0.3

# Few enough to stay in the processor's cache, which more than doubles the speed of a layer.
ROWS_AT_ONCE = 1200


class Decisions(NamedTuple):
    """The network's turns in some rounds. Arrays by move have each kind's rows side by side."""

    which: Array
    seat: Array
    question: Question
    activations: list[Array]
    # By move.
    comes_off: Array
    chances: Array
    worth: Array
    # The one that was drawn.
    move: Array


class Learner:
    """A network in training, which it changes in place."""

    def __init__(self, network: Network, rng: Generator) -> None:
        self.network, self.rng = network, rng
        self._optimisers = [Optimiser(weights) for weights in network.weights]
        self._played: list[Decisions] = []
        self._totals = [np.zeros_like(weights) for weights in network.weights]

    def play(self, rounds: Rounds, which: Array) -> None:
        question, comes_off = rounds.question(which)
        seats, rows, moves = rounds.on_turn[which], question.offered.shape[1], []
        at_once = ROWS_AT_ONCE // rows
        for some in (slice(first, first + at_once) for first in range(0, len(which), at_once)):
            asked = Question(*(np.ascontiguousarray(part[..., some]) for part in question))
            turns = self._decide(which[some], seats[some], asked, comes_off[..., some])
            self._played.append(turns)
            moves.append(turns.move)
        rounds.answer(which, *np.divmod(np.concatenate(moves), rows))

    def _decide(self, which: Array, seat: Array, question: Question, comes_off: Array) -> Decisions:
        activations = self.network.activations(question)
        scores, if_so, if_not, _ = activations[-1].reshape(len(OUTPUTS), -1, len(which))
        offered, comes_off = question.offered.reshape(scores.shape), comes_off.reshape(scores.shape)
        scores = scores - np.float32(1e9) * ~offered
        # The floor keeps clear of subnormal numbers, which processors are slow at.
        weights = np.exp(np.maximum(scores - scores.max(axis=0), -20)) * offered
        chances, worth = weights / weights.sum(axis=0), if_not + comes_off * (if_so - if_not)
        move = draw(weights, self.rng)
        return Decisions(which, seat, question, activations, comes_off, chances, worth, move)

    def review(self, results: Array, bonus: float) -> None:
        """Work back from the ends of the rounds that it has just played."""
        results = results.copy()
        while self._played:
            turns = self._played.pop()
            drawn = turns.move, np.arange(len(turns.move))
            surprise = results[turns.seat, turns.which] - turns.worth[drawn]
            # Earlier turns are not credited with the luck of this draw.
            results[turns.seat, turns.which] = (turns.chances * turns.worth).sum(axis=0) + surprise
            slope = _slope(turns, surprise, bonus)
            gradients = backpropagate(self.network, turns.question, turns.activations, slope)
            for total, gradient in zip(self._totals, gradients, strict=True):
                total += gradient

    def climb(self, rate: float) -> None:
        """Take one step, for all that it has reviewed since the last."""
        for optimiser, total in zip(self._optimisers, self._totals, strict=True):
            optimiser.climb(total, rate)
            total[:] = 0


def for_play(network: Network) -> Network:
    return Network(network.layers, np.split(network.head, len(OUTPUTS))[SCORE])


def for_training(network: Network) -> Network:
    """A copy that plays the same, and has the head's other outputs to learn."""
    layers, scores = network.astype(np.float32)
    return Network(layers, np.vstack([scores * (output == SCORE) for output in OUTPUTS]))


def beginner(sample: Question, widths: Sequence[int], rng: Generator) -> Network:
    """An untrained network for questions like this one."""

    def weights(outputs: int, inputs: int, gain: float) -> Array:
        return rng.normal(0, gain / np.sqrt(inputs), (outputs, inputs)).astype(np.float32)

    def layer(width: int, row: int, summary: int, summary_gain: float) -> Layer:
        bias = np.zeros(width, np.float32)
        return Layer(weights(width, row, 1.3), weights(width, summary, summary_gain), bias)

    layers = [layer(widths[0], len(sample.rows), len(sample.table), summary_gain=1.0)]
    # A later layer's summary adds up all the rows, so its weights start small.
    layers += [layer(width, last, last, 0.1) for last, width in pairwise(widths)]
    return Network(layers, weights(len(OUTPUTS) * len(sample.offered), widths[-1], 0.05))


def draw(weights: Array, rng: Generator) -> Array:
    """A move for each turn, from weights by move and turn."""
    totals = weights.cumsum(axis=0)
    move: Array = (totals < (1 - rng.random(totals.shape[1], np.float32)) * totals[-1]).sum(axis=0)
    return move


def _slope(turns: Decisions, surprise: Array, bonus: float) -> Array:
    """Which way each of the head's outputs should go.

    `surprise` is how much better the drawn move did than the network thought it was worth.
    """
    chances, comes_off = turns.chances, turns.comes_off
    drawn = turns.move, np.arange(len(turns.move))
    offered = turns.question.offered.astype(np.float32)
    slope = np.zeros((len(OUTPUTS), *chances.shape), np.float32)

    # Every score follows what its move is thought to gain, and the surprise puts that right.
    gain = turns.worth - bonus * np.log(chances + 1e-12)
    slope[SCORE] = chances * (gain - ((chances * gain).sum(axis=0) + surprise))
    slope[SCORE][drawn] += surprise
    each_kind_alike = (offered / offered.sum(axis=1, keepdims=True).clip(1)).reshape(chances.shape)
    slope[SCORE] += CURIOSITY * bonus * (each_kind_alike / each_kind_alike.sum(axis=0) - chances)

    slope[WORTH_IF_IT_COMES_OFF][drawn] = WORTH_WEIGHT * surprise * comes_off[drawn]
    slope[WORTH_IF_NOT][drawn] = WORTH_WEIGHT * surprise * ~comes_off[drawn]

    guess = (1 + np.tanh(turns.activations[-1].reshape(slope.shape)[GUESS])) / 2
    slope[GUESS] = GUESS_WEIGHT * (comes_off - guess) * offered.reshape(chances.shape)
    return slope


def backpropagate(
    network: Network, question: Question, activations: list[Array], slope: Array
) -> list[Array]:
    """The gradient of each of `network.weights`, from that of the head's outputs."""

    def of_weights(slope: Array, inputs: Array) -> Array:
        gradient: Array = slope.reshape(len(slope), -1) @ inputs.reshape(len(inputs), -1).T
        return gradient

    # From the head back to the first layer, `slope` is that of what each gives out.
    slope = slope.reshape(activations[-1].shape)
    gradients = [of_weights(slope, activations[-2])]
    slope = each_row(network.head.T, slope)
    for depth, layer in reversed(list(enumerate(network.layers))):
        inputs = activations[depth]
        slope *= activations[depth + 1] > 0
        # The summary and the bias went into every row.
        shared = slope.sum(axis=1)
        summary = inputs.sum(axis=1) if depth else question.table
        gradients[:0] = of_weights(slope, inputs), of_weights(shared, summary), shared.sum(axis=1)
        if depth:
            slope = each_row(layer.row.T, slope)
            slope += (layer.summary.T @ shared)[:, None]
    return gradients
