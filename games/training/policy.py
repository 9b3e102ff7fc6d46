"""Train a network by policy gradient, against itself and against the sparring partners.

Each step plays some rounds, and makes every move likelier or rarer by how well it did. Whether a
move comes off is known in training: a bid does if it is true, and a call if it is right. So the
head is also taught to guess that, and what the move is worth either way, and every turn teaches
something about every move. Those outputs are not shipped, and their errors do not bias the policy.
"""

from collections.abc import Callable, Iterable
from functools import partial
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from games.bots.master.network import Array, Layer, Network, Question, each_row
from games.training.optimiser import Optimiser
from games.training.partners import Partners
from games.training.rounds import SEATS, Rounds

# What the head gives for each move in training.
SCORE, WORTH_IF_IT_COMES_OFF, WORTH_IF_NOT, GUESS = OUTPUTS = range(4)
# How much the other lessons count beside the one for the scores.
WORTH_WEIGHT, GUESS_WEIGHT = 0.3, 0.15
# A pull towards trying each kind of move, as a share of the entropy bonus. That bonus dies away
# with a move's chance, so alone it would lose shows and exact calls before they were understood.
CURIOSITY = 0.3


class Course(NamedTuple):
    """What a network is trained on, and how."""

    deal: Callable[[int, Generator], Partners[Rounds]]
    widths: tuple[int, ...]
    steps: int
    # Each step plays this many batches, which can go to different processes.
    batches: int
    rounds_per_batch: int
    # The share of rounds with the network in every seat. In the rest it has one.
    self_play: float
    # These two fade from the first value to the second. The bonus is for mixing its play.
    learning_rate: tuple[float, float]
    entropy_bonus: tuple[float, float]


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


def train(
    course: Course,
    rng: Generator,
    progress: Callable[[int], Iterable[int]],
    spread: Callable[..., Iterable[list[Array]]] = map,
) -> Network:
    """`spread` may be the `map` of a pool of processes, which changes nothing but the speed."""
    network = _untrained(course, rng)
    optimisers = [Optimiser(weights) for weights in network.weights]
    for step in progress(course.steps):
        rate, bonus = (
            float(np.interp(step, (0, course.steps), fading))
            for fading in (course.learning_rate, course.entropy_bonus)
        )
        batches = spread(partial(_practise, network, course, bonus), rng.spawn(course.batches))
        for optimiser, *gradients in zip(optimisers, *batches, strict=True):
            optimiser.climb(np.sum(gradients, axis=0), rate)
    return Network(network.layers, np.split(network.head, len(OUTPUTS))[SCORE])


def _practise(network: Network, course: Course, bonus: float, rng: Generator) -> list[Array]:
    """Play a batch of rounds, and give the gradient of each of `network.weights`."""
    partners = course.deal(course.rounds_per_batch, rng)
    played = _play(network, partners, course.self_play, rng)
    return _gradients(network, played, partners.rounds.results(), bonus)


def _untrained(course: Course, rng: Generator) -> Network:
    def weights(outputs: int, inputs: int, gain: float) -> Array:
        return rng.normal(0, gain / np.sqrt(inputs), (outputs, inputs)).astype(np.float32)

    def layer(width: int, row: int, summary: int, summary_gain: float) -> Layer:
        bias = np.zeros(width, np.float32)
        return Layer(weights(width, row, 1.3), weights(width, summary, summary_gain), bias)

    sample, _ = course.deal(1, rng).rounds.question(np.arange(1))
    layers = [layer(course.widths[0], len(sample.rows), len(sample.table), summary_gain=1.0)]
    # A later layer's summary adds up all the rows, so its weights start small.
    layers += [layer(width, last, last, 0.1) for last, width in pairwise(course.widths)]
    return Network(layers, weights(len(OUTPUTS) * len(sample.offered), course.widths[-1], 0.05))


def _play(
    network: Network, partners: Partners[Rounds], self_play: float, rng: Generator
) -> list[Decisions]:
    rounds, played = partners.rounds, []
    each = np.arange(len(rounds.seats))
    # By seat and round.
    is_network = (rng.integers(rounds.seats) == SEATS) | (rng.random(len(each)) < self_play)
    while not rounds.over.all():
        if len(theirs := each[~rounds.over & ~is_network[rounds.on_turn, each]]):
            partners.play(theirs)
        if len(ours := each[~rounds.over & is_network[rounds.on_turn, each]]):
            decisions = _decide(network, rounds, ours, rng)
            kind, row = np.divmod(decisions.move, decisions.question.offered.shape[1])
            rounds.answer(ours, kind, row)
            played.append(decisions)
    return played


def _decide(network: Network, rounds: Rounds, which: Array, rng: Generator) -> Decisions:
    question, comes_off = rounds.question(which)
    activations = network.activations(question)
    scores, if_so, if_not, _ = activations[-1].reshape(len(OUTPUTS), -1, len(which))
    offered, comes_off = question.offered.reshape(scores.shape), comes_off.reshape(scores.shape)
    scores = scores - np.float32(1e9) * ~offered
    # The floor keeps clear of subnormal numbers, which processors are slow at.
    weights = np.exp(np.maximum(scores - scores.max(axis=0), -20)) * offered
    totals = weights.cumsum(axis=0)
    move = (totals < (1 - rng.random(len(which), np.float32)) * totals[-1]).sum(axis=0)
    chances, worth = weights / totals[-1], if_not + comes_off * (if_so - if_not)
    seat = rounds.on_turn[which]
    return Decisions(which, seat, question, activations, comes_off, chances, worth, move)


def _gradients(
    network: Network, played: list[Decisions], results: Array, bonus: float
) -> list[Array]:
    """Work back from the ends of the rounds."""
    totals = [np.zeros_like(weights) for weights in network.weights]
    for turns in reversed(played):
        drawn = turns.move, np.arange(len(turns.move))
        surprise = results[turns.seat, turns.which] - turns.worth[drawn]
        # Earlier turns are not credited with the luck of this draw.
        results[turns.seat, turns.which] = (turns.chances * turns.worth).sum(axis=0) + surprise
        slope = _slope(turns, surprise, bonus)
        gradients = backpropagate(network, turns.question, turns.activations, slope)
        for total, gradient in zip(totals, gradients, strict=True):
            total += gradient
    return totals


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
