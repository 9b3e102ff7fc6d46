"""Train the network by policy gradient, against itself and against the population.

Besides its scores, the network estimates what each bid is worth if it is true and if it is
false. Training knows which it is, and knows how a call would end, so every turn teaches
something about every move. The estimates only cancel luck: their errors do not bias the policy.
"""

from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from games.bots.master.network import COUNTS, FACE_INPUTS, TABLE_INPUTS, Array, Layer, Network
from games.training.population import Population
from games.training.rounds import FACES, SEATS, Rounds, Turn

WIDTHS = (64, 64, 48)
ROUNDS_PER_STEP = 2048
# The share of rounds with the network in every seat. In the rest it has one.
SELF_PLAY = 0.22
# These two fade from the first value to the second.
LEARNING_RATE = (3e-3, 2e-5)
ENTROPY_BONUS = (0.07, 0.015)
ESTIMATE_WEIGHT = 0.3

# A face's outputs: a score for each count and the call, then each count's two estimates.
SCORES = COUNTS + 1
OUTPUTS = SCORES + 2 * COUNTS
CALL = len(FACES) * COUNTS


class Decisions(NamedTuple):
    """The network's turns at one step. Arrays by move hold the bids, then the call."""

    turn: Turn
    table: Array
    activations: list[Array]
    true: Array
    chances: Array
    worth: Array
    move: Array


def train(steps: int, rng: Generator, progress: Iterable[int]) -> Network:
    network = _untrained(rng)
    optimiser = Adam(network.weights)
    for step in progress:
        done = step / steps
        rounds = Rounds.deal(ROUNDS_PER_STEP, rng)
        gradients = _gradients(network, rounds, rng, float(np.interp(done, (0, 1), ENTROPY_BONUS)))
        optimiser.climb(gradients, float(np.interp(done, (0, 1), LEARNING_RATE)))
    return Network(network.layers, network.head[:, :SCORES])


def _untrained(rng: Generator) -> Network:
    def weights(inputs: int, outputs: int, gain: float) -> Array:
        return rng.normal(0, gain / np.sqrt(inputs), (inputs, outputs)).astype(np.float32)

    shapes = [(FACE_INPUTS, TABLE_INPUTS, WIDTHS[0], 1.0)]
    shapes += [(inputs, inputs, width, 0.1) for inputs, width in pairwise(WIDTHS)]
    layers = [
        Layer(weights(face, width, 1.3), weights(summary, width, gain), np.zeros(width, np.float32))
        for face, summary, width, gain in shapes
    ]
    return Network(layers, weights(WIDTHS[-1], OUTPUTS, 0.05))


def _gradients(network: Network, rounds: Rounds, rng: Generator, bonus: float) -> list[Array]:
    """Play the rounds out, then work back from their ends."""
    stakes = rounds.stakes()
    played = _play(network, rounds, stakes, rng)
    results = stakes[np.arange(len(stakes)), rounds.loser]
    gradients = []
    for turn, table, activations, true, chances, worth, move in reversed(played):
        each = np.arange(len(move))
        surprise = results[turn.rows, turn.seat] - worth[each, move]
        expected = (chances * worth).sum(axis=1)
        # Earlier turns are not credited with the luck of this draw.
        results[turn.rows, turn.seat] = expected + surprise

        gain = worth - bonus * np.log(chances + 1e-12)
        scores = chances * (gain - ((chances * gain).sum(axis=1) + surprise)[:, None])
        scores[each, move] += surprise
        errors = np.zeros_like(scores)
        errors[each, move] = ESTIMATE_WEIGHT * surprise

        slope = np.zeros((len(FACES), len(move), OUTPUTS), np.float32)
        slope[..., :COUNTS] = _by_face(scores)
        slope[turn.face, each, COUNTS] = scores[:, CALL]
        slope[..., SCORES:-COUNTS] = _by_face(errors) * true
        slope[..., -COUNTS:] = _by_face(errors) * ~true
        gradients.append(backpropagate(network, table, activations, slope))
    return [np.sum(parts, axis=0) for parts in zip(*gradients, strict=True)]


def _play(network: Network, rounds: Rounds, stakes: Array, rng: Generator) -> list[Decisions]:
    size, population = len(stakes), Population(rounds, rng)
    learns = rng.integers(rounds.seats)[:, None] == SEATS
    learns |= rng.random((size, 1)) < SELF_PLAY
    played = []
    while len(rows := np.flatnonzero(rounds.loser < 0)):
        count, face = np.zeros((2, size), int)
        learning = learns[rows, len(rounds.bids) % rounds.seats[rows]]
        if len(theirs := rows[~learning]):
            count[theirs], face[theirs] = population.move(rounds.turn(theirs))
        if len(ours := rows[learning]):
            decisions, counts = _decide(network, rounds, rounds.turn(ours), stakes, rng)
            count[ours] = counts[np.arange(len(ours)), decisions.move]
            face[ours] = decisions.move // COUNTS % len(FACES)
            played.append(decisions)
        rounds.play(rows, count, face)
    return played


def _decide(
    network: Network, rounds: Rounds, turn: Turn, stakes: Array, rng: Generator
) -> tuple[Decisions, Array]:
    """Draw a move for each turn. Also gives the count of every move on offer."""
    each = np.arange(len(turn.rows))
    faces, table, counts = rounds.inputs(turn)
    activations = network.activations(faces, table)
    outputs = activations[-1] @ network.head

    may_bid = counts <= turn.in_play[:, None]
    may_call = (turn.held < turn.standing) | ~may_bid.any(axis=(0, 2))
    scores = _by_move(outputs[..., :COUNTS], outputs[turn.face, each, COUNTS])
    scores[~_by_move(may_bid, may_call)] = -np.inf
    chances = np.exp(scores - scores.max(axis=1, keepdims=True))
    totals = chances.cumsum(axis=1)
    move = (totals > rng.random((len(each), 1)) * totals[:, -1:]).argmax(axis=1)
    chances /= totals[:, -1:]

    found = rounds.found[turn.rows].T
    true = counts <= found[..., None]
    loser = (turn.seat - (found[turn.face, each] < turn.standing)) % rounds.seats[turn.rows]
    worth = _by_move(
        np.where(true, outputs[..., SCORES:-COUNTS], outputs[..., -COUNTS:]),
        stakes[turn.rows, loser, turn.seat],
    )
    decisions = Decisions(turn, table, [faces, *activations], true, chances, worth, move)
    return decisions, _by_move(counts, np.zeros_like(move))


def _by_move(bids: Array, call: Array) -> Array:
    return np.concatenate([*bids, call[:, None]], axis=1)


def _by_face(moves: Array) -> Array:
    return moves[:, :CALL].reshape(-1, len(FACES), COUNTS).swapaxes(0, 1)


def backpropagate(
    network: Network, table: Array, activations: list[Array], slope: Array
) -> list[Array]:
    """The gradient of each weight, in the optimiser's order, from that of the outputs."""

    def flat(by_face: Array) -> Array:
        return by_face.reshape(-1, by_face.shape[-1])

    gradients = [flat(activations[-1]).T @ flat(slope)]
    slope = slope @ network.head.T
    for depth, layer in reversed(list(enumerate(network.layers))):
        inputs = activations[depth]
        slope *= activations[depth + 1] > 0
        shared = slope.sum(axis=0)
        summary = inputs.sum(axis=0) if depth else table
        gradients[:0] = flat(inputs).T @ flat(slope), summary.T @ shared, shared.sum(axis=0)
        if depth:
            slope = slope @ layer.face.T
            slope += shared @ layer.summary.T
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
            weights += rate * mean / (np.sqrt(square) + 1e-6)
