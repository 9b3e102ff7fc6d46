"""Whether ratings sort players by skill: `python -m benchmarks.rating_order`.

Each simulated person plays as one computer level does. They start at 1500, and are shuffled into
classic tables of four until each has played 100 matches, at ten a day.
"""

import argparse
from collections import Counter
from dataclasses import dataclass
from itertools import combinations
from random import Random
from statistics import fmean

from games import bots, elo
from games.engine import table as engine
from games.engine.dice import SEED_BYTES, Seed
from games.engine.presets import CLASSIC, PRESETS
from games.engine.view import view

EACH_LEVEL, SEATS, MATCHES, A_DAY = 5, 4, 100, 10


@dataclass(eq=False)
class Person:
    level: bots.Level
    rating: int = elo.START
    games: int = 0


def points_at(people, seed):
    table = engine.start(PRESETS[CLASSIC], len(people), range(len(people)), seed).table
    while not table.finished:
        seat, stream = table.round.turn, seed.stream(table.round.decision)
        move = bots.choose(people[seat].level, view(table, seat), stream)
        table = engine.play(table, move, seed).table
    return table.points


def play(people, seed, met):
    finishers = {
        person: elo.Finisher(person.rating, points, person.games < elo.ESTABLISHED_AFTER)
        for person, points in zip(people, points_at(people, seed), strict=True)
    }
    for person, own in finishers.items():
        rivals = [
            rival
            for other, rival in finishers.items()
            if other is not person and elo.counts(rival, own, met[frozenset({person, other})])
        ]
        person.rating += elo.change(own, rivals)
        person.games += bool(rivals)
    met.update(map(frozenset, combinations(people, 2)))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    random = Random(parser.parse_args().seed)
    people = [Person(level) for level in bots.LEVELS for _ in range(EACH_LEVEL)]
    for _ in range(MATCHES // A_DAY):
        met = Counter()
        for _ in range(A_DAY):
            queue = random.sample(people, len(people))
            for first in range(0, len(queue), SEATS):
                play(queue[first : first + SEATS], Seed(random.randbytes(SEED_BYTES)), met)

    for level in bots.LEVELS:
        ratings = sorted(person.rating for person in people if person.level == level)
        print(f"{level:8} mean {fmean(ratings):.0f}  {ratings}")
    pairs = [(low, high) for low, high in combinations(people, 2) if low.level != high.level]
    right = sum(low.rating < high.rating for low, high in pairs)
    print(f"{right} of {len(pairs)} pairs of different levels are in the right order")


if __name__ == "__main__":
    main()
