"""What a printed rule sheet needs beyond the rules themselves. The engine judges its examples."""

from typing import NamedTuple

from games.engine import hands, ladder, standard, words
from games.engine.moves import Bid, Legal
from games.engine.rules import MAX_SEATS, MIN_SEATS, Rules, StandardRules

_LONE_HANDS = {
    "runt": "none of the others",
    "low_straight": "1 2 3 4 5",
    "high_straight": "2 3 4 5 6",
}


class Examples(NamedTuple):
    after: str
    legal: list[str]
    illegal: list[str]


class Sheet(NamedTuple):
    examples: list[Examples]
    # The table that the standard game's examples are played at.
    dice_in_play: int = 0
    hands: tuple[tuple[str, str], ...] = ()
    last_exact_round: int = standard.LAST_EXACT_ROUND


def of(rules: Rules) -> Sheet:
    if not isinstance(rules, StandardRules):
        return Sheet([_claims(hands.rank("two_pair", (5, 2)))], hands=_hand_spans())

    # Enough dice that every example fits, or as many as the rules can seat.
    seats = next((n for n in range(MIN_SEATS, MAX_SEATS) if n * rules.dice >= 12), MAX_SEATS)
    in_play = seats * rules.dice
    count = 5 if in_play >= 12 else 3
    # Bids around "`count` 3s", as (change of count, face), on which the ladders differ.
    near = [(1, 3), (2, 3), (0, 4), (1, 2), (1, 4), (0, 2), (-1, 3), (-1, 6), (1 - count, 4)]
    half = (count + 1) // 2
    tries = [Bid(count + step, face) for step, face in near] + [Bid(half, 1), Bid(count + 1, 1)]
    examples = [_raises(rules, in_play, Bid(count, 3), [*tries, Bid(half - 1, 1)])]
    if rules.ones == "dudo":
        tries = [Bid(half + 1, 1), Bid(2 * half + 1, 2), Bid(2 * half, 6), Bid(half + 1, 2)]
        examples.append(_raises(rules, in_play, Bid(half, 1), tries))
    return Sheet(examples, in_play)


def _raises(rules: StandardRules, in_play: int, standing: Bid, tries: list[Bid]) -> Examples:
    legal = Legal(ladder.raises(rules.ladder, rules.ones, in_play, standing.count, standing.face))
    verdicts = {words.bid(bid.count, bid.face): legal.allows(bid) for bid in tries}
    return Examples(
        after=words.bid(standing.count, standing.face),
        legal=[bid for bid, allowed in verdicts.items() if allowed],
        illegal=[bid for bid, allowed in verdicts.items() if not allowed],
    )


def _claims(standing: int) -> Examples:
    names = [words.hand(hand.hand, hand.faces) for hand in hands.HANDS]
    higher, lower = names[standing + 1 :], names[:standing]
    return Examples(names[standing], legal=higher[:13:4], illegal=lower[::-4][:3])


def _hand_spans() -> tuple[tuple[str, str], ...]:
    """Each kind of hand, lowest first, with its lowest and highest claim."""
    spans = []
    for name in hands.GROUPS:
        claims = [words.hand(name, hand.faces) for hand in hands.HANDS if hand.hand == name]
        span = f"from {claims[0]} to {claims[-1]}" if len(claims) > 1 else _LONE_HANDS[name]
        spans.append((name.replace("_", " ").capitalize(), span))
    return tuple(spans)
