"""Solve each endgame, and keep only the lines that the solution plays."""

from collections.abc import Callable, Iterable, Iterator, Mapping

import numpy as np
from numpy.random import Generator

from games.bots.master.endgames import BIDS, CALL, CUPS, MOVES, Endgames, key
from games.bots.master.network import BID_FACES, Array
from games.engine.dice import FACES
from games.engine.rules import MAX_SEATS
from games.engine.standard import matches
from games.training.population import Population
from games.training.rounds import Rounds
from games.training.solver import Play, Seat, solve

# By own dice and the rival's: the share of rounds in which the rival is an ordinary player.
# More wins more from people, and gives more away to a perfect counter-strategy.
TRUST = {(1, 1): 0.35, (1, 2): 0.5, (2, 1): 0.5, (2, 2): 0.45}
SAMPLES = 300
# A chance is stored in 255ths, and dropped if under `RAREST` of them.
WHOLE = 255
RAREST = 6


def solve_all(
    iterations: Mapping[tuple[int, int], int],
    rng: Generator,
    progress: Callable[[int, str], Iterable[int]],
) -> Endgames:
    lines: list[tuple[Array, Array]] = []
    for (dice, rival_dice), count in iterations.items():
        habits = _habits(rival_dice, dice, rng)
        for opens in (True, False):
            seat, rival = (
                Seat(dice, rival_dice, opens=opens),
                Seat(rival_dice, dice, opens=not opens),
            )
            name = f"{dice} v {rival_dice}, {'opening' if opens else 'replying'}"
            strategy = solve(seat, rival, progress(count, name), habits, TRUST[dice, rival_dice])
            lines += _lines(seat, strategy, dice, rival_dice)
    keys, weights = map(np.concatenate, zip(*lines, strict=True))
    order = keys.argsort()
    return Endgames(keys[order], weights[order].astype(np.uint8))


def _habits(dice: int, rival_dice: int, rng: Generator) -> Array:
    """How often the population makes each move, by standing bid (none last), move and cup."""
    cup = np.arange(len(CUPS[dice])).repeat(SAMPLES)
    faces = np.array([[held.count(face) for face in FACES] for held in CUPS[dice]])[cup]
    rows = np.arange(len(cup))
    # Every move is seen now and then, so that the solution has an answer to it.
    habits = np.full((len(BIDS) + 1, len(MOVES), len(CUPS[dice])), SAMPLES / 200, np.float32)
    for standing in range(-1, len(BID_FACES) * (dice + rival_dice)):
        mover = int(standing >= 0)
        held, cups = np.zeros((len(cup), MAX_SEATS), int), np.zeros((len(cup), MAX_SEATS, 6), int)
        held[:, mover], held[:, 1 - mover], cups[:, mover] = dice, rival_dice, faces
        rounds = Rounds(held, cups)
        if mover:
            count, face = np.divmod(np.full(len(cup), standing), len(BID_FACES))
            rounds.play(rows, count + 1, face)
        count, face = Population(rounds, rng).move(rounds.turn(rows))
        move = np.where(count > 0, (count - 1) * len(BID_FACES) + face, CALL)
        np.add.at(habits[standing], (move, cup), 1)
    return habits


def _lines(seat: Seat, strategy: Play, dice: int, rival_dice: int) -> Iterator[tuple[Array, Array]]:
    """The keys and weights of the moves that are played, once the rarest are dropped."""
    weights = Play(*(np.rint(part * WHOLE) * (part * WHOLE >= RAREST) for part in strategy))
    # An unreached turn may still hold a call of a bid that the cup proves. The network plays those.
    for bid, (_, stands) in zip(BIDS, seat.steps[:-1], strict=False):
        proven = [matches(cup, bid.face, True) >= bid.count for cup in CUPS[dice]]
        weights.calls[stands, proven] = 0
    reach = seat.reach(Play(*(np.sign(part) for part in weights)))

    moves = [(bid, reach.bids[after], weights.bids[after]) for bid, _, after in seat.ladder()]
    for move, reached, weight in (*moves, (CALL, reach.calls, weights.calls)):
        turn, cup = reached.nonzero()
        said = turn << 1 | (np.bitwise_count(turn) + (not seat.opens)) & 1
        yield key(dice, rival_dice, said, cup, np.full_like(cup, move)), weight[turn, cup]
