"""A move of the standard game in words: what the seat sees, and what follows for the move.

Any two reasons fit in one `why`, and a reason names no bid but its own.
"""

from games.bots.coach import chances
from games.bots.coach.chances import EVEN
from games.bots.coach.phrases import percent
from games.bots.standard.odds import Odds, tally
from games.engine import words
from games.engine.hands import HAND_SIZE
from games.engine.moves import Bid, Call, Move, Show
from games.engine.view import View
from games.language import Sentence, plural, say


def in_sight(view: View, move: Move) -> Sentence:
    """The matches for the bid that a move makes or calls."""
    bid = Bid(move.count, move.face) if isinstance(move, Show) else _at_stake(view, move)
    odds, dice = Odds(view, bid.pure), sum(view.shown, view.dice)
    if odds.seen[bid.face] > len(dice):
        return plural(
            "All your dice match, so they count as {count:words} die.",
            "All your dice match, so they count as {count:words} dice.",
            count=odds.seen[bid.face],
        )
    if odds.seen[bid.face] < tally(dice, odds.ones_wild)[bid.face]:
        return say("Your five dice all differ, so they count as none.")
    seen = _matches(dice.count(bid.face), dice.count(1) * odds.ones_wild, bid.face)
    if view.one_die:
        return say("Nothing is wild in a one-die round, and you can see {seen}.", seen=seen)
    if bid.pure:
        return say("Nothing is wild in a pure bid, and you can see {seen}.", seen=seen)
    if any(view.shown):
        return say("With the dice on show, you can see {seen}.", seen=seen)
    return say("You can see {seen}.", seen=seen)


def reason(view: View, move: Move) -> Sentence:
    chance = chances.of(view, move)
    if isinstance(move, Show):
        return _show(view, move, chance)
    bid = _at_stake(view, move)
    odds = Odds(view, bid.pure)
    need = bid.count - odds.seen[bid.face]
    facts: dict[str, object] = {
        "need": plural("{need} more", "{need} more", need=need),
        "unseen": _unseen(view, odds.unseen),
        "chance": percent(chance),
    }
    if isinstance(move, Bid):
        return _bid(chance, facts | {"bid": words.bid(bid.count, bid.face, bid.pure)})
    return _exact(need, facts) if move == Call("exact") else _liar(chance, facts)


def _at_stake(view: View, move: Move) -> Bid:
    if isinstance(move, Bid):
        return move
    return Bid(view.bids[-1].count, view.bids[-1].face, view.bids[-1].pure)


def _matches(count: int, ones: int, face: int) -> Sentence:
    if not ones or face == 1:
        return words.bid(count, face) if count else say("no {face:plural}", face=face)
    if not count:
        return plural(
            "no {face:plural}, but {wild:words} wild 1",
            "no {face:plural}, but {wild:words} wild 1s",
            wild=ones,
            face=face,
        )
    return plural(
        "{plain} and {wild:words} wild 1",
        "{plain} and {wild:words} wild 1s",
        wild=ones,
        plain=words.bid(count, face),
    )


def _unseen(view: View, dice: int) -> Sentence:
    """With bonus hands a cup can count for more than its dice."""
    if view.bonus_hands:
        return plural("{cups} unseen cup", "{cups} unseen cups", cups=dice // HAND_SIZE)
    return plural("{dice} unseen die", "{dice} unseen dice", dice=dice)


def _bid(chance: float, facts: dict[str, object]) -> Sentence:
    if chance == 1:
        return say("A bid of {bid} is sure to hold.", **facts)
    if chance == 0:
        return say("A bid of {bid} cannot hold: it needs {need} from {unseen}.", **facts)
    if chance < EVEN:
        return say(
            "A bid of {bid} is a risk: it needs {need} from {unseen}, and its chance is {chance}.",
            **facts,
        )
    return say(
        "A bid of {bid} is likely to hold: "
        "it needs {need} from {unseen}, and its chance is {chance}.",
        **facts,
    )


def _liar(chance: float, facts: dict[str, object]) -> Sentence:
    if chance == 0:
        return say("A call of liar cannot win, since the dice in sight make the last bid.")
    if chance == 1:
        return say("A call of liar cannot lose: the last bid needs {need} from {unseen}.", **facts)
    if chance < EVEN:
        return say(
            "A call of liar is a risk: the last bid needs {need} from {unseen}, "
            "so the call's chance is {chance}.",
            **facts,
        )
    return say(
        "A call of liar is likely to win: the last bid needs {need} from {unseen}, "
        "so the call's chance is {chance}.",
        **facts,
    )


def _exact(need: int, facts: dict[str, object]) -> Sentence:
    if need < 0:
        return say("A call of exact cannot be right, since the dice in sight exceed the last bid.")
    if need == 0:
        return say(
            "A call of exact needs no more from {unseen}, and its chance is {chance}.", **facts
        )
    return say(
        "A call of exact needs exactly {need} from {unseen}, and its chance is {chance}.", **facts
    )


def _show(view: View, show: Show, chance: float) -> Sentence:
    return plural(
        "If you show {shown} and reroll the other die, "
        "your likeliest bid has a chance of {chance}.",
        "If you show {shown} and reroll the other {rest:words}, "
        "your likeliest bid has a chance of {chance}.",
        rest=len(view.dice) - show.count,
        shown=words.bid(show.count, show.face),
        chance=percent(chance),
    )
