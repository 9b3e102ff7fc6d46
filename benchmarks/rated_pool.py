"""Tokens and their matches, rated by the server's own functions but with no server."""

from collections import Counter
from dataclasses import dataclass, field
from itertools import combinations

from games.bots import Level
from games.ratings import calibration, computers, elo


@dataclass(eq=False)
class Token:
    plays_like: Level = "normal"
    standing: elo.Standing = field(default_factory=elo.Standing)

    @property
    def rating(self):
        return self.standing.value

    @property
    def provisional(self):
        return self.standing.games < elo.ESTABLISHED_AFTER


class Pool:
    def __init__(self, rules):
        self.rules, self._met = rules, Counter()

    def next_day(self):
        self._met.clear()

    def level_for(self, people):
        return computers.level_for([person.standing for person in people], self.rules)

    def play(self, people, seats, random):
        """A match in earnest. Computers take the seats that are left."""
        levels = [person.plays_like for person in people]
        levels += [self.level_for(people)] * (seats - len(people))
        self.settle(people, calibration.play(levels, range(len(people)), self.rules, random))

    def settle(self, people, points):
        """`points` are the people's, and then those of any computers."""
        level = self.level_for(people)
        anchors = computers.anchors([person.standing for person in people], level, self.rules)
        rating = computers.ratings(self.rules)[level]
        fill = [
            elo.Rival(elo.Finisher(rating, each, computer=True)) for each in points[len(people) :]
        ]
        finishers = {
            person: elo.Finisher(person.rating, own, person.provisional)
            for person, own in zip(people, points, strict=False)
        }
        for person, own in finishers.items():
            rivals = [
                elo.Rival(rival, self._met[frozenset({person, other})])
                for other, rival in finishers.items()
                if other is not person
            ]
            person.standing, _ = elo.settle(person.standing, own, rivals + fill, anchors=anchors)
        self._met.update(map(frozenset, combinations(people, 2)))
