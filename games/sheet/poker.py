"""The sheets of the two poker games."""

from collections.abc import Iterator

from games.engine import hands, words
from games.engine.hands import HandName
from games.engine.rules import OneSetRules, PokerDuelRules
from games.language import Sentence, plural, say
from games.sheet import parts
from games.sheet.parts import Chart, Row, Section

_KINDS: dict[HandName, Sentence] = {
    "runt": say("Runt"),
    "pair": say("Pair"),
    "two_pair": say("Two pair"),
    "low_straight": say("Low straight"),
    "three_of_a_kind": say("Three of a kind"),
    "full_house": say("Full house"),
    "high_straight": say("High straight"),
    "four_of_a_kind": say("Four of a kind"),
    "five_of_a_kind": say("Five of a kind"),
}
_LONE_HANDS = {
    "runt": say("none of the others"),
    "low_straight": say("1 2 3 4 5"),
    "high_straight": say("2 3 4 5 6"),
}
_RANKING = say(
    "No die is wild, and spare dice never matter. Within a kind of hand, compare the faces in the "
    "order spoken, 6 high. Against five 6s you can only call."
)
# A review never faults a move that follows these: `games.bots.coach.verdicts` sees to it.
_TIPS = [
    say("Any better hand upholds a claim, so claiming less than you hold leaves room for later."),
    say("Count the rerolled dice. Someone who rerolls three has kept a pair at best."),
]


def sections(rules: PokerDuelRules | OneSetRules) -> Iterator[Section]:
    steps = _duel if isinstance(rules, PokerDuelRules) else _one_set
    yield Section(parts.HOW_TO_PLAY, steps=steps(rules.counters))
    yield Section(parts.WHAT_OUTBIDS_WHAT, _RANKING, charts=[_kinds(), _examples()])
    yield Section(parts.TIPS, points=_TIPS)
    yield Section(parts.WINNING, parts.SCORING_COUNTERS)


def _duel(counters: int) -> list[Sentence]:
    return [
        plural(
            "Two players each take a cup, five dice and {counters} counter. "
            "Both roll one die, and the higher opens. Ties roll again.",
            "Two players each take a cup, five dice and {counters} counters. "
            "Both roll one die, and the higher opens. Ties roll again.",
            counters=counters,
        ),
        say("Both roll in secret. The opener claims a poker hand."),
        say(
            "Facing a claim, claim a higher hand or call <b>liar</b>. "
            "Or reroll any of your dice, once, saying how many: then you must claim higher."
        ),
        say(
            "On a call, lift only the claimant's cup. If its best hand ranks at least as high as "
            "the claim, the caller loses a counter. If not, the claimant does."
        ),
        say("The loser opens the next round. A player with no counters is out."),
    ]


def _one_set(counters: int) -> list[Sentence]:
    return [
        plural(
            "Two to six players each take {counters} counter, and share one cup of five dice. "
            "Everyone rolls one die, and the highest opens. Ties roll again.",
            "Two to six players each take {counters} counters, and share one cup of five dice. "
            "Everyone rolls one die, and the highest opens. Ties roll again.",
            counters=counters,
        ),
        say("The opener rolls in secret, looks, claims a poker hand, and passes the cup on."),
        say(
            "When the cup reaches you, call <b>liar</b> unseen, or look. After looking you may "
            "reroll any of the dice, once, saying how many. "
            "Then you must claim higher and pass the cup on."
        ),
        say(
            "On a call, lift the cup. If its best hand ranks at least as high as the claim, "
            "the caller loses a counter. If not, the claimant does."
        ),
        parts.OUT_OF_COUNTERS,
    ]


def _kinds() -> Chart:
    """Each kind of hand, with its lowest and highest claim."""
    rows = []
    for name in hands.GROUPS:
        claims = [words.hand(name, hand.faces) for hand in hands.HANDS if hand.hand == name]
        span = say("from {lowest} to {highest}", lowest=claims[0], highest=claims[-1])
        rows.append(Row(_KINDS[name], [_LONE_HANDS.get(name, span)]))
    return Chart(say("Lowest first"), rows)


def _examples() -> Chart:
    names = [words.hand(hand.hand, hand.faces) for hand in hands.HANDS]
    standing = hands.rank("two_pair", (5, 2))
    higher, lower = names[standing + 1 :], names[:standing]
    caption = say("After {standing}", standing=names[standing])
    return parts.examples(caption, legal=higher[:13:4], illegal=lower[::-4][:3])
