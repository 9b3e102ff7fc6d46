"""Whether ratings sort honest players by skill: `python -m benchmarks.rating_order`.

Each simulated person plays as one computer level does. They start at 1500, and are shuffled into
tables of four until each has played 100 matches, at ten a day. In a second population, one of
each day's ten is alone against computers.
"""

import argparse
from itertools import combinations
from random import Random
from statistics import fmean

from benchmarks.rated_pool import Pool, Token
from games.bots import LEVELS
from games.engine.presets import CLASSIC, PRESETS

EACH_LEVEL, SEATS, DAYS, A_DAY = 5, 4, 10, 10


def population(rules, alone_a_day, random):
    pool = Pool(rules)
    people = [Token(level) for level in LEVELS for _ in range(EACH_LEVEL)]
    seats = min(SEATS, rules.max_seats)
    for _ in range(DAYS):
        pool.next_day()
        for match in range(A_DAY):
            queue, together = (
                random.sample(people, len(people)),
                1 if match < alone_a_day else seats,
            )
            for first in range(0, len(queue), together):
                pool.play(queue[first : first + together], seats, random)
    return people


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--preset", choices=PRESETS, default=CLASSIC)
    options = parser.parse_args()
    rules = PRESETS[options.preset]
    for title, alone_a_day in (("Among themselves", 0), ("One match in ten against computers", 1)):
        print(title)
        people = population(rules, alone_a_day, Random(options.seed))
        for level in LEVELS:
            ratings = sorted(person.rating for person in people if person.plays_like == level)
            print(f"  {level:8} mean {fmean(ratings):.0f}  {ratings}")
        pairs = [(a, b) for a, b in combinations(people, 2) if a.plays_like != b.plays_like]
        right = sum(low.rating < high.rating for low, high in pairs)
        print(f"  {right} of {len(pairs)} pairs of different levels are in the right order")


if __name__ == "__main__":
    main()
