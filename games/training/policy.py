"""Train a network by policy gradient, against itself and against the sparring partners.

Besides its scores, the network estimates what each move is worth if it comes off and if it does
not: a bid comes off if it is true, and a call if it is right. Training knows which it is, so every
turn teaches something about every move. The estimates only cancel luck: their errors do not bias
the policy.
"""

from collections.abc import Callable, Iterable
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from games.bots.master.network import Array, Layer, Network, Question, each_row
from games.training.partners import Partners
from games.training.rounds import SEATS, Rounds

ESTIMATE_WEIGHT = 0.3


class Course(NamedTuple):
    """What a network is trained on, and how."""

    deal: Callable[[int, Generator], Partners[Rounds]]
    widths: tuple[int, ...]
    steps: int
    rounds_per_step: int
    # The share of rounds with the network in every seat. In the rest it has one.
    self_play: float
    # These two fade from the first value to the second.
    learning_rate: tuple[float, float]
    entropy_bonus: tuple[float, float]


class Decisions(NamedTuple):
    """The network's moves in some rounds. Arrays by move have each kind's rows side by side."""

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


def train(course: Course, rng: Generator, progress: Iterable[int]) -> Network:
    network = _untrained(course, rng)
    optimiser = Adam(network.weights)
    for step in progress:
        rate, bonus = (
            float(np.interp(step, (0, course.steps), fading))
            for fading in (course.learning_rate, course.entropy_bonus)
        )
        partners = course.deal(course.rounds_per_step, rng)
        played = _play(network, partners, course.self_play, rng)
        optimiser.climb(_gradients(network, played, partners.rounds.results(), bonus), rate)
    scores, _, _ = np.split(network.head, 3)
    return Network(network.layers, scores)


def _untrained(course: Course, rng: Generator) -> Network:
    """Its head gives a row's scores, and then the two estimates for each of them."""

    def weights(outputs: int, inputs: int, gain: float) -> Array:
        return rng.normal(0, gain / np.sqrt(inputs), (outputs, inputs)).astype(np.float32)

    sample, _ = course.deal(1, rng).rounds.question(np.arange(1))
    shapes = [(len(sample.rows), len(sample.table), course.widths[0], 1.0)]
    shapes += [(inputs, inputs, width, 0.1) for inputs, width in pairwise(course.widths)]
    layers = [
        Layer(weights(width, row, 1.3), weights(width, summary, gain), np.zeros(width, np.float32))
        for row, summary, width, gain in shapes
    ]
    return Network(layers, weights(3 * len(sample.offered), course.widths[-1], 0.05))


def _play(
    network: Network, partners: Partners[Rounds], self_play: float, rng: Generator
) -> list[Decisions]:
    rounds, played = partners.rounds, []
    each = np.arange(len(rounds.seats))
    learns = (rng.integers(rounds.seats) == SEATS) | (rng.random(len(each)) < self_play)
    while not rounds.over.all():
        if len(theirs := each[~rounds.over & ~learns[rounds.on_turn, each]]):
            partners.play(theirs)
        if len(ours := each[~rounds.over & learns[rounds.on_turn, each]]):
            question, comes_off = rounds.question(ours)
            played.append(_decide(network, ours, rounds.on_turn[ours], question, comes_off, rng))
            rounds.answer(ours, *np.divmod(played[-1].move, question.offered.shape[1]))
    return played


def _decide(
    network: Network,
    which: Array,
    seat: Array,
    question: Question,
    comes_off: Array,
    rng: Generator,
) -> Decisions:
    activations = network.activations(question)
    scores, if_so, if_not = activations[-1].reshape(3, -1, len(which))
    offered, comes_off = question.offered.reshape(scores.shape), comes_off.reshape(scores.shape)
    scores = scores - np.float32(1e9) * ~offered
    # The floor keeps clear of subnormal numbers, which processors are slow at.
    chances = np.exp(np.maximum(scores - scores.max(axis=0), -20)) * offered
    totals = chances.cumsum(axis=0)
    move = (totals < (1 - rng.random(len(which), np.float32)) * totals[-1]).sum(axis=0)
    worth = if_not + comes_off * (if_so - if_not)
    return Decisions(
        which, seat, question, activations, comes_off, chances / totals[-1], worth, move
    )


def _gradients(
    network: Network, played: list[Decisions], results: Array, bonus: float
) -> list[Array]:
    """Work back from the ends of the rounds."""
    totals = [np.zeros_like(weights) for weights in network.weights]
    for which, seat, question, activations, comes_off, chances, worth, move in reversed(played):
        each = np.arange(len(move))
        surprise = results[seat, which] - worth[move, each]
        # Earlier turns are not credited with the luck of this draw.
        results[seat, which] = (chances * worth).sum(axis=0) + surprise

        slope = np.zeros((3, *chances.shape), np.float32)
        gain = worth - bonus * np.log(chances + 1e-12)
        slope[0] = chances * (gain - ((chances * gain).sum(axis=0) + surprise))
        slope[0, move, each] += surprise
        slope[np.where(comes_off[move, each], 1, 2), move, each] = ESTIMATE_WEIGHT * surprise
        gradients = backpropagate(network, question, activations, slope)
        for total, gradient in zip(totals, gradients, strict=True):
            total += gradient
    return totals


def backpropagate(
    network: Network, question: Question, activations: list[Array], slope: Array
) -> list[Array]:
    """The gradient of each of `network.weights`, from that of the head's outputs."""

    def of_weights(slope: Array, inputs: Array) -> Array:
        gradient: Array = slope.reshape(len(slope), -1) @ inputs.reshape(len(inputs), -1).T
        return gradient

    slope = slope.reshape(activations[-1].shape)
    gradients = [of_weights(slope, activations[-2])]
    slope = each_row(network.head.T, slope)
    for depth, layer in reversed(list(enumerate(network.layers))):
        inputs = activations[depth]
        slope *= activations[depth + 1] > 0
        shared = slope.sum(axis=1)
        summary = inputs.sum(axis=1) if depth else question.table
        gradients[:0] = of_weights(slope, inputs), of_weights(shared, summary), shared.sum(axis=1)
        if depth:
            slope = each_row(layer.row.T, slope)
            slope += (layer.summary.T @ shared)[:, None]
    return gradients


class Adam:
    """Kingma and Ba's optimiser. It changes the weights in place."""

    def __init__(self, weights: list[Array]) -> None:
        self.weights = weights
        self.means = [np.zeros_like(array) for array in weights]
        self.squares = [np.zeros_like(array) for array in weights]
        self.steps = 0

    def climb(self, gradients: list[Array], rate: float) -> None:
        self.steps += 1
        rate *= (1 - 0.99**self.steps) ** 0.5 / (1 - 0.9**self.steps)
        state = zip(self.weights, self.means, self.squares, gradients, strict=True)
        for weights, mean, square, gradient in state:
            mean += 0.1 * (gradient - mean)
            square += 0.01 * (gradient**2 - square)
            weights += rate * mean / (np.sqrt(square) + 1e-4)
