"""What a ring of 120 tokens can do for a rating: `python -m benchmarks.rating_rings`.

The ring gets any result that it likes at a table with two or more of its tokens, over any computers
there too, and its losers always count as having played. So losing after a bid, losing after a whole
game and sharing dice are all covered. Each scheme runs for 30 days, with anchors and without.

In the first table its player is as strong as Normal, and also plays three real matches a day
against computers. So does a twin with no help, on the same dice. In the second table every token
beats Easy and Normal at will, and resigns to Sharp and Master.
"""

import argparse
from functools import cache
from itertools import pairwise
from random import Random
from statistics import fmean
from unittest.mock import patch

from benchmarks.rated_pool import Pool, Token
from games.engine.presets import CLASSIC, PRESETS
from games.ratings import calibration, computers, elo

TOKENS, DAYS, ALONE_A_DAY = 120, 30, 3


class Ring:
    """Each scheme is a day's work, with `alone` called for each of the player's real matches."""

    def __init__(self, rules, random):
        self.pool, self.random, self.player = Pool(rules), random, Token()
        self.helpers = [Token() for _ in range(TOKENS)]
        # A provisional token does not count for an established one.
        while any(helper.provisional for helper in self.helpers):
            random.shuffle(self.helpers)
            for pair in zip(self.helpers[::2], self.helpers[1::2], strict=True):
                self.arrange(pair)

    def arrange(self, people, computers=0):
        """They finish in this order, and the computers last."""
        self.pool.settle(people, range(len(people) + computers, 0, -1))

    def feed(self, token, count=TOKENS, computers=0):
        others = (helper for helper in self.helpers if helper is not token)
        for helper in sorted(others, key=lambda helper: -helper.rating)[:count]:
            self.arrange([token, helper], computers)

    def all_lose_to_the_player(self, alone):
        alone(ALONE_A_DAY)
        self.feed(self.player)

    def each_loses_to_the_next(self, alone):
        alone(ALONE_A_DAY)
        ladder = [*sorted(self.helpers, key=lambda helper: helper.rating), self.player]
        for loser, winner in pairwise(ladder):
            for _ in range(elo.MEETINGS_RATED_A_DAY):
                self.arrange([winner, loser])

    def gang_up_on_computers(self, alone):
        alone(ALONE_A_DAY)
        self.feed(self.player, computers=min(self.pool.rules.max_seats - 2, 4))

    def make_good_every_loss(self, alone):
        for _ in range(ALONE_A_DAY):
            alone(1)
            self.feed(self.player, 40)

    def sink_to_meet_weak_computers(self, alone):
        for helper in self.helpers:
            self.arrange([helper, self.player])
        alone(ALONE_A_DAY)
        self.feed(self.player)
        self.feed(self.player)

    def anything_at_random(self, alone):
        for _ in range(ALONE_A_DAY):
            for _ in range(40):
                seats = self.random.randint(2, self.pool.rules.max_seats)
                people = self.random.sample(self.helpers, self.random.randint(1, seats - 1))
                people.insert(self.random.choice([0, 0, 0, len(people)]), self.player)
                self.arrange(people, seats - len(people))
            alone(1)
        self.feed(self.player, 20)


SCHEMES = [
    Ring.all_lose_to_the_player,
    Ring.each_loses_to_the_next,
    Ring.gang_up_on_computers,
    Ring.make_good_every_loss,
    Ring.sink_to_meet_weak_computers,
    Ring.anything_at_random,
]


@cache
def normals_points(rules, level, dice):
    rivals = [level] * (min(4, rules.max_seats) - 1)
    return calibration.play(["normal", *rivals], [0], rules, Random(dice))


def rating_of_normal(scheme, rules, seed):
    ring = Ring(rules, Random(seed))
    dice = (f"{seed}:{match}" for match in range(DAYS * ALONE_A_DAY))

    def alone(matches):
        for _ in range(matches):
            level = ring.pool.level_for([ring.player])
            ring.pool.settle([ring.player], normals_points(rules, level, next(dice)))

    for _ in range(DAYS):
        ring.pool.next_day()
        scheme(ring, alone)
    return ring.player.rating


def unhelped(_, alone):
    alone(ALONE_A_DAY)


def best_without_beating_the_strong(scheme, rules, seed):
    ring, best = Ring(rules, Random(seed)), 0
    tokens = [ring.player, *ring.helpers]

    def alone(matches):
        for token in tokens * matches:
            weak = ring.pool.level_for([token]) not in computers.STRONG
            ring.pool.settle([token], [1, 0] if weak else [0, 1])

    for _ in range(DAYS):
        ring.pool.next_day()
        scheme(ring, alone)
        best = max(best, *(token.rating for token in tokens))
    return best


def both_ways(measure, *args):
    anchored = measure(*args)
    with patch.object(elo, "HEADROOM", 10_000):
        return anchored, measure(*args)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--runs", type=int, default=10)
    parser.add_argument("--preset", choices=PRESETS, default=CLASSIC)
    options = parser.parse_args()
    rules, seeds = PRESETS[options.preset], range(options.seed, options.seed + options.runs)

    twins = {seed: rating_of_normal(unhelped, rules, seed) for seed in seeds}
    print(f"Unhelped, Normal ends at {fmean(twins.values()):.0f} on average.")
    print(f"{'lead over the twin':30}{'mean':>6}{'most':>6}{'mean, no anchors':>18}")
    for scheme in SCHEMES:
        ends = {seed: both_ways(rating_of_normal, scheme, rules, seed) for seed in seeds}
        leads, loose = ([ends[seed][way] - twins[seed] for seed in seeds] for way in (0, 1))
        print(f"{scheme.__name__:30}{fmean(leads):6.0f}{max(leads):6}{fmean(loose):18.0f}")

    print(f"\n{'beating no strong computer':30}{'highest':>12}{'no anchors':>18}")
    for scheme in SCHEMES:
        best, loose = both_ways(best_without_beating_the_strong, scheme, rules, options.seed)
        print(f"{scheme.__name__:30}{best:12}{loose:18}")


if __name__ == "__main__":
    main()
