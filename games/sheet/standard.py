"""The sheet of the standard game."""

from collections.abc import Iterator

from games.engine.rules import StandardRules
from games.language import Sentence, plural, say, series
from games.sheet import exact, examples, parts
from games.sheet.parts import Section

_BIDDING = [
    say("Each round, everyone rolls in secret."),
    say(
        "The opener bids a count and a face: at least that many of all the dice in play match it. "
        "No bid may count more dice than are in play."
    ),
    say("In turn, each player raises the bid or calls <b>liar</b>."),
]
# By the loss, and whether lives are counters.
_CALLS = {
    ("one", False): say(
        "On a call, lift every cup. If the matches reach the count, the caller loses a die. "
        "If not, the bidder does."
    ),
    ("one", True): say(
        "On a call, lift every cup. If the matches reach the count, the caller loses a counter. "
        "If not, the bidder does."
    ),
    ("difference", False): say(
        "On a call, lift every cup. If the matches fall short, the bidder loses a die for each "
        "one missing. If not, the caller loses a die for each one to spare."
    ),
    ("difference", True): say(
        "On a call, lift every cup. If the matches fall short, the bidder loses a counter for "
        "each one missing. If not, the caller loses a counter for each one to spare."
    ),
}
_DIFFERENCE = say(
    "With none to spare, a call of liar still costs the caller one. "
    "Nobody loses more than they have."
)
_OUT_OF_DICE = say(
    "The loser opens the next round. A player with no dice is out, and the next player opens "
    "instead."
)
_LADDERS = {
    "common": say("Raise to a higher count of any face, or to the same count of a higher face."),
    "strict": say(
        "Raise to a higher count of the same face, or to the same count of a higher face. "
        "Never change both."
    ),
    "loose": say(
        "Raise to a higher count of the same face, or to any count of a higher face. "
        "Never go back to a lower face."
    ),
}
_ONES = {
    "wild": say("<b>1s are wild:</b> they match any face, and nobody bids on them."),
    "plain": say("<b>1s are not wild:</b> they are the lowest face, and you may bid on them."),
    "dudo": say(
        "<b>1s are wild, and you may bid on them.</b> To move onto 1s, bid at least half the "
        "count, rounded up. After 1s, bid more 1s, or at least double plus one of another face. "
        "Only a player with a single die may open on 1s."
    ),
}
_WILD_UNLESS_PURE = say("<b>1s are wild</b>, unless the bid is pure: they match any face.")
_PURE_BIDS = say(
    "A bid is wild unless you say that it is <b>pure</b> (zhai). In a pure bid, 1s count "
    "only as 1s. Only a pure bid may name 1s, and they are its highest face."
)
_PURE_RULINGS = [
    say(
        "A pure opening needs a count of one for each player who is in. A wild one needs half as "
        "many again, rounded up, or all the dice if that is fewer."
    ),
    say("After a wild bid, a pure bid may keep the count, on any face."),
    say(
        "After a pure bid, raise it as usual and stay pure, or go back to a wild bid of any face "
        "at twice the count or more (fei)."
    ),
]
_BONUS_RULINGS = [
    say("A cup of five different faces has no matches."),
    say("A cup whose five dice all match counts as six, or seven if all show the face bid."),
]
_ONE_DIE_ROUND = say(
    "The first time you lose a call and are left with one die, the round you then open is "
    "special. 1s are an ordinary face in it, and you may open on any face."
)
_SHOWING = Section(
    say("Showing dice"),
    say(
        "Once a turn, before you bid, you may lay hidden dice of one face in view and reroll the "
        "rest. Keep at least one to reroll. Then you must bid. "
        "Shown dice count like any others, and stay in view until the round ends."
    ),
    rulings=[say("A 1 is shown only as a 1, and the opener may show too.")],
)
_SCORING_DICE = say(
    "The last player in wins. Score 10 points for each player who went out before you, "
    "and 1 for each die that you still have."
)


def sections(rules: StandardRules) -> Iterator[Section]:
    rulings = [_DIFFERENCE] if rules.loss == "difference" else []
    yield Section(parts.HOW_TO_PLAY, steps=list(_steps(rules)), rulings=rulings)
    ones = _WILD_UNLESS_PURE if rules.pure_bids else _ONES[rules.ones]
    raising = series([_LADDERS[rules.ladder], ones])
    yield Section(parts.WHAT_OUTBIDS_WHAT, raising, charts=list(examples.raises(rules)))
    if rules.pure_bids:
        charts = [examples.pure_raises(rules)]
        yield Section(say("Pure bids"), _PURE_BIDS, rulings=_PURE_RULINGS, charts=charts)
    if rules.bonus_hands:
        charts = [examples.bonus_hands(rules)]
        yield Section(say("Bonus hands"), rulings=_BONUS_RULINGS, charts=charts)
    if rules.exact_call:
        yield exact.section(rules)
    if rules.one_die_round and rules.dice > 1:
        yield _one_die_round(rules)
    if rules.show_and_reroll and rules.dice > 1:
        yield _SHOWING
    yield Section(parts.TIPS, points=list(_tips(rules)))
    yield Section(parts.WINNING, parts.SCORING_COUNTERS if rules.life_counters else _SCORING_DICE)


def _steps(rules: StandardRules) -> Iterator[Sentence]:
    yield plural(
        "Two to six players each take a cup and {dice} die. "
        "Everyone rolls one die, and the highest opens. Ties roll again.",
        "Two to six players each take a cup and {dice} dice. "
        "Everyone rolls one die, and the highest opens. Ties roll again.",
        dice=rules.dice,
    )
    if rules.life_counters:
        yield plural(
            "Each also takes {counters} counter. Nobody loses dice, so cups stay full.",
            "Each also takes {counters} counters. Nobody loses dice, so cups stay full.",
            counters=rules.life_counters,
        )
    yield from _BIDDING
    yield _CALLS[rules.loss, rules.life_counters > 0]
    yield parts.OUT_OF_COUNTERS if rules.life_counters else _OUT_OF_DICE


def _one_die_round(rules: StandardRules) -> Section:
    if rules.palifico:
        raising = say("Nobody may change that face, so everyone may only raise the count.")
        rulings = [say("It is played only while three or more players are in.")]
        rulings += [say("Exact cannot be called in a one-die round.")] * rules.exact_call
    else:
        raising = say(
            "Players with one die raise as usual. Everyone else may only raise the count."
        )
        rulings = [say("It is played even between the last two players.")]
    if rules.exact_call and rules.exact_reward == "others_lose":
        rulings.append(say("Losing a die to a rival's exact call neither opens it nor uses it up."))
    return Section(say("The one-die round"), series([_ONE_DIE_ROUND, raising]), rulings=rulings)


def _tips(rules: StandardRules) -> Iterator[Sentence]:
    """A review never faults a move that follows these: `games.bots.coach.verdicts` sees to it."""
    if rules.ones == "plain":
        yield say(
            "Of the dice that you cannot see, expect a sixth to match any face. Add your own."
        )
    else:
        yield say(
            "Of the dice that you cannot see, expect a third to match any face from 2 to 6. "
            "Add your own."
        )
    if rules.ones != "plain" and rules.one_die_round and rules.dice > 1:
        yield say("In a one-die round, expect only a sixth.")
    if rules.pure_bids:
        yield say("For a pure bid, expect only a sixth.")
    if rules.bonus_hands:
        yield say("About one cup in eleven has five different faces, so expect a little less.")
    if rules.loss == "difference":
        yield say("A bid or a call that is far out can end your game, so keep near that count.")
    yield say("People tend to bid what they hold. Listen for that, and now and then do otherwise.")
    yield say("Call when the bid is likelier to be false than your best raise is to be true.")
