"""The charts on the standard game's sheet. The engine judges every entry."""

from collections.abc import Iterator

from games.engine import ladder, standard, words
from games.engine.moves import Bid, Legal
from games.engine.rules import MAX_SEATS, MIN_SEATS, StandardRules
from games.language import plural, say
from games.sheet import parts
from games.sheet.parts import Chart, Row

_ENOUGH_DICE = 12
_CUPS = [(1, 2, 3, 4, 5), (1, 1, 3, 3, 3), (3, 3, 3, 3, 3)]


def raises(rules: StandardRules) -> Iterator[Chart]:
    count = _count(rules)
    # Bids around "`count` 3s", as (change of count, face), on which the ladders differ.
    near = [(1, 3), (2, 3), (0, 4), (1, 2), (1, 4), (0, 2), (-1, 3), (-1, 6), (1 - count, 4)]
    half = (count + 1) // 2
    tries = [Bid(count + step, face) for step, face in near] + [Bid(half, 1), Bid(count + 1, 1)]
    tries += [Bid(count, 2, True), Bid(count - 1, 6, True)] * rules.pure_bids
    yield _after(rules, Bid(count, 3), [*tries, Bid(half - 1, 1)])
    if rules.ones == "dudo":
        tries = [Bid(half + 1, 1), Bid(2 * half + 1, 2), Bid(2 * half, 6), Bid(half + 1, 2)]
        yield _after(rules, Bid(half, 1), tries)


def pure_raises(rules: StandardRules) -> Chart:
    count = _count(rules)
    pure = [Bid(count + step, face, True) for step, face in [(0, 4), (0, 1), (1, 2), (0, 2)]]
    return _after(rules, Bid(count, 3, True), [*pure, Bid(2 * count, 2), Bid(2 * count - 1, 6)])


def bonus_hands(rules: StandardRules) -> Chart:
    rows = []
    for cup in _CUPS:
        found = standard.matches(cup, 3, rules.ones != "plain", bonus_hands=True)
        rows.append(Row(" ".join(map(str, cup)), [str(found)]))
    return Chart(say("What a cup adds to a bid on 3s"), rows)


def _in_play(rules: StandardRules) -> int:
    """Enough dice that every example fits, or as many as the rules can seat."""
    tables = (seats * rules.dice for seats in range(MIN_SEATS, MAX_SEATS))
    return next((dice for dice in tables if dice >= _ENOUGH_DICE), MAX_SEATS * rules.dice)


def _count(rules: StandardRules) -> int:
    return 5 if _in_play(rules) >= _ENOUGH_DICE else 3


def _after(rules: StandardRules, standing: Bid, tries: list[Bid]) -> Chart:
    in_play, count, face = _in_play(rules), standing.count, standing.face
    if rules.pure_bids:
        legal = Legal(*ladder.wild_and_pure_raises(in_play, count, face, standing.pure))
    else:
        legal = Legal(ladder.raises(rules.ladder, rules.ones, in_play, count, face))
    verdicts = {words.bid(bid.count, bid.face, bid.pure): legal.allows(bid) for bid in tries}
    caption = plural(
        "After {standing}, with {dice} die in play",
        "After {standing}, with {dice} dice in play",
        dice=in_play,
        standing=words.bid(count, face, standing.pure),
    )
    return parts.examples(
        caption,
        legal=[bid for bid, allowed in verdicts.items() if allowed],
        illegal=[bid for bid, allowed in verdicts.items() if not allowed],
    )
