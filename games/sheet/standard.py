"""The sheet of the standard game."""

from collections.abc import Iterator

from games.engine import ladder, standard, words
from games.engine.moves import Bid, Legal
from games.engine.rules import MAX_SEATS, MIN_SEATS, StandardRules
from games.language import Sentence, plural, say, series
from games.sheet import parts
from games.sheet.parts import Chart, Section

_STEPS = [
    say("Each round, everyone rolls in secret."),
    say(
        "The opener bids a count and a face: at least that many of all the dice in play match it. "
        "No bid may count more dice than are in play."
    ),
    say("In turn, each player raises the bid or calls <b>liar</b>."),
    say(
        "On a call, lift every cup. If the matches reach the count, the caller loses a die. "
        "If not, the bidder does."
    ),
    say(
        "The loser opens the next round. "
        "A player with no dice is out, and the next player opens instead."
    ),
]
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
_ONE_DIE_ROUND = Section(
    say("The one-die round"),
    say(
        "The first time you fall from two dice to one, the round you then open is special. "
        "1s are an ordinary face in it, and you may open on any face. "
        "Players with one die raise as usual. Everyone else may only raise the count."
    ),
)
_SHOWING = Section(
    say("Showing dice"),
    say(
        "Once a turn, before you bid, you may lay hidden dice of one face in view and reroll the "
        "rest. Keep at least one to reroll. Then you must bid. "
        "Shown dice count like any others, and stay in view until the round ends."
    ),
)
_WINNING = Section(
    say("Winning"),
    say(
        "The last player in wins. Score 10 points for each player who went out before you, "
        "and 1 for each die that you still have."
    ),
)


def sections(rules: StandardRules) -> Iterator[Section]:
    setting_up = plural(
        "Two to six players each take a cup and {dice} die. "
        "Everyone rolls one die, and the highest opens. Ties roll again.",
        "Two to six players each take a cup and {dice} dice. "
        "Everyone rolls one die, and the highest opens. Ties roll again.",
        dice=rules.dice,
    )
    yield Section(parts.HOW_TO_PLAY, steps=[setting_up, *_STEPS])
    raising = series([_LADDERS[rules.ladder], _ONES[rules.ones]])
    yield Section(parts.WHAT_OUTBIDS_WHAT, raising, charts=list(_examples(rules)))
    if rules.exact_call:
        yield Section(say("Calling exact"), _exact(rules))
    if rules.one_die_round and rules.dice > 1:
        yield _ONE_DIE_ROUND
    if rules.show_and_reroll and rules.dice > 1:
        yield _SHOWING
    yield Section(parts.TIPS, points=list(_tips(rules)))
    yield _WINNING


def _exact(rules: StandardRules) -> Sentence:
    return say(
        "On your turn you may call <b>exact</b> instead: the matches equal the count. "
        "If you are right, take a die back, up to {dice}. If you are wrong, lose one. "
        "The bidder loses nothing, and you open the next round. The call is open only while more "
        "than half of the starting dice are in play, and not after round {round}.",
        dice=rules.dice,
        round=standard.LAST_EXACT_ROUND,
    )


def _tips(rules: StandardRules) -> Iterator[Sentence]:
    """A review never faults a move that follows these: `games.bots.coach.tips` sees to it."""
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
    yield say("People tend to bid what they hold. Listen for that, and now and then do otherwise.")
    yield say("Call when the bid is likelier to be false than your best raise is to be true.")


def _examples(rules: StandardRules) -> Iterator[Chart]:
    # Enough dice that every example fits, or as many as the rules can seat.
    seats = next((n for n in range(MIN_SEATS, MAX_SEATS) if n * rules.dice >= 12), MAX_SEATS)
    in_play = seats * rules.dice
    count = 5 if in_play >= 12 else 3
    # Bids around "`count` 3s", as (change of count, face), on which the ladders differ.
    near = [(1, 3), (2, 3), (0, 4), (1, 2), (1, 4), (0, 2), (-1, 3), (-1, 6), (1 - count, 4)]
    half = (count + 1) // 2
    tries = [Bid(count + step, face) for step, face in near] + [Bid(half, 1), Bid(count + 1, 1)]
    yield _raises(rules, in_play, Bid(count, 3), [*tries, Bid(half - 1, 1)])
    if rules.ones == "dudo":
        tries = [Bid(half + 1, 1), Bid(2 * half + 1, 2), Bid(2 * half, 6), Bid(half + 1, 2)]
        yield _raises(rules, in_play, Bid(half, 1), tries)


def _raises(rules: StandardRules, in_play: int, standing: Bid, tries: list[Bid]) -> Chart:
    legal = Legal(ladder.raises(rules.ladder, rules.ones, in_play, standing.count, standing.face))
    verdicts = {words.bid(bid.count, bid.face): legal.allows(bid) for bid in tries}
    after = words.bid(standing.count, standing.face)
    return parts.examples(
        say("After {standing}, with {dice} dice in play", standing=after, dice=in_play),
        legal=[bid for bid, allowed in verdicts.items() if allowed],
        illegal=[bid for bid, allowed in verdicts.items() if not allowed],
    )
