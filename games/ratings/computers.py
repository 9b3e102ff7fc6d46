"""What the computers are rated under each set of rules, and which level fills a match."""

from collections.abc import Sequence
from functools import cache, lru_cache
from math import sqrt
from pathlib import Path
from statistics import fmean

import msgspec

from games.bots import Level
from games.engine.presets import PRESETS
from games.engine.rules import Rules, changes
from games.ratings import elo

Ratings = dict[Level, int]

# By built-in preset. Written by `liarsdice rate_computers`.
FILE = Path(__file__).with_name("computers.json")
# From here up only a strong level is met. One win from just below leaves an anchor under 1600, so
# no rating passes 1700 until a strong computer has been beaten.
STRONG_FROM = 1580
STRONG: tuple[Level, ...] = ("sharp", "master")


@cache
def fitted() -> dict[str, Ratings]:
    return msgspec.json.decode(FILE.read_bytes(), type=dict[str, Ratings])


@lru_cache
def ratings(rules: Rules) -> Ratings:
    """Rules that were not fitted borrow from the most similar preset."""
    alike = [slug for slug in fitted() if PRESETS[slug].game == rules.game]
    slug = min(alike, key=lambda slug: len(changes(PRESETS[slug]).items() ^ changes(rules).items()))
    length = min(rules.lives / PRESETS[slug].lives, 1)
    return {level: _shortened(rating, length) for level, rating in fitted()[slug].items()}


def level_for(people: Sequence[elo.Standing], rules: Rules) -> Level:
    if len(people) == 1:
        # Else a rating that others had lifted would choose the rival of its anchor.
        return _nearest(min(people[0].value, people[0].anchor), rules)
    return _nearest(fmean(person.value for person in people), rules)


def anchors(people: Sequence[elo.Standing], level: Level, rules: Rules) -> bool:
    """Whether nobody else had a hand in a match: not at its table, nor in choosing its level."""
    return len(people) == 1 and level == _nearest(people[0].anchor, rules)


def _nearest(rating: float, rules: Rules) -> Level:
    rated = ratings(rules)
    offered = [level for level in rated if rating < STRONG_FROM or level in STRONG]
    return min(offered, key=lambda level: abs(rated[level] - rating))


def _shortened(rating: int, length: float) -> int:
    """A shorter game leaves more to luck. This errs low, since an overrated rival is easy gain."""
    lead = rating - elo.START
    return elo.START + round(min(lead * length, lead * sqrt(length)))
