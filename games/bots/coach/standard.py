"""Explains a move of the standard game, in two sentences: what the seat sees, and what follows."""

from collections import Counter
from collections.abc import Iterator

from games.bots.coach import phrases
from games.bots.coach.phrases import percent
from games.bots.standard.odds import FRESH, Odds, at_least, tally
from games.engine import words
from games.engine.moves import Bid, Call, Move, Show
from games.engine.view import View
from games.language import Sentence, plural, say


def explain(view: View, move: Move, *, advised: bool) -> tuple[Sentence, Sentence]:
    match move:
        case Bid(_, face):
            return _in_sight(view, face), _bid(view, move, advised=advised)
        case Show(_, face):
            return _in_sight(view, face), _show(view, move)
    call = _exact if move == Call("exact") else _liar
    return _in_sight(view, view.bids[-1].face), call(view)


def safer_than(view: View, bid: Bid) -> Iterator[Sentence]:
    """A long shot is poor advice against a risk, so name a bid that is likely to hold."""
    odds = Odds(view)
    row = max(view.legal.bids, key=lambda row: odds.holds(row.min_count, row.face))
    if odds.holds(bid.count, bid.face) < 0.5 <= odds.holds(row.min_count, row.face):
        facts = _facts(odds, row.min_count, row.face)
        yield say("The safest bid is {bid}, and the chance that it holds is {chance}.", **facts)


def _in_sight(view: View, face: int) -> Sentence:
    values = {"dice": view.dice_in_play, "seen": _matches(view, face)}
    laid = sum(view.shown, ())
    if not laid and not view.one_die:
        return plural(
            "With {dice} die in play, you can see {seen}.",
            "With {dice} dice in play, you can see {seen}.",
            **values,
        )
    if not laid:
        return plural(
            "With {dice} die in play and nothing wild in a one-die round, you can see {seen}.",
            "With {dice} dice in play and nothing wild in a one-die round, you can see {seen}.",
            **values,
        )
    values["shown"] = phrases.dice(laid)
    if not view.one_die:
        return plural(
            "With {dice} die in play and {shown} shown, you can see {seen} in all.",
            "With {dice} dice in play and {shown} shown, you can see {seen} in all.",
            **values,
        )
    return plural(
        "With {dice} die in play, {shown} shown and nothing wild in a one-die round, "
        "you can see {seen} in all.",
        "With {dice} dice in play, {shown} shown and nothing wild in a one-die round, "
        "you can see {seen} in all.",
        **values,
    )


def _matches(view: View, face: int) -> Sentence:
    in_sight = sum(view.shown, view.dice)
    count, wild = in_sight.count(face), in_sight.count(1) if view.ones_wild and face > 1 else 0
    plain = words.bid(count, face) if count else say("no {face:plural}", face=face)
    if not wild:
        return plain
    return plural(
        "{plain} and {wild:words} wild 1",
        "{plain} and {wild:words} wild 1s",
        wild=wild,
        plain=plain,
    )


def _facts(odds: Odds, count: int, face: int) -> dict[str, object]:
    """What the sentences about a bid may name."""
    unseen = plural(
        "the {dice:words} die that you cannot see",
        "the {dice} dice that you cannot see",
        dice=odds.unseen,
    )
    need = count - odds.seen[face]
    return {
        "bid": words.bid(count, face),
        "need": plural("{need} more", "{need} more", need=need),
        "unseen": unseen,
        "chance": percent(odds.holds(count, face)),
    }


def _bid(view: View, bid: Bid, *, advised: bool) -> Sentence:
    """A bluff is a bid that is likelier false than true, or on a face that the seat lacks."""
    odds = Odds(view)
    facts, holds = _facts(odds, bid.count, bid.face), odds.holds(bid.count, bid.face)
    if odds.seen[bid.face] >= bid.count:
        return say("A bid of {bid} cannot lose, since you can see that many already.", **facts)
    if holds < 0.5 and advised and _call_looks_good(view, odds):
        return say(
            "A bid of {bid} is a bluff, as its chance is {chance}, but it makes the next player "
            "decide, and a call may be worse than it looks: people tend to bid what they hold.",
            **facts,
        )
    if holds < 0.5:
        return say(
            "A bid of {bid} is a bluff that hopes not to be called: "
            "it needs {need} from {unseen}, and the chance of that is {chance}.",
            **facts,
        )
    if not tally(view.dice + view.shown[view.seat], view.ones_wild)[bid.face]:
        return say(
            "A bid of {bid} is a bluff, as you have none, but it is likely to hold: "
            "it needs {need} from {unseen}, and the chance of that is {chance}.",
            **facts,
        )
    return say(
        "A bid of {bid} is likely to hold: "
        "it needs {need} from {unseen}, and the chance of that is {chance}.",
        **facts,
    )


def _call_looks_good(view: View, odds: Odds) -> bool:
    return bool(view.legal.calls) and 0 < odds.holds(view.bids[-1].count, view.bids[-1].face) < 0.5


def _liar(view: View) -> Sentence:
    odds, standing = Odds(view), view.bids[-1]
    facts = _facts(odds, standing.count, standing.face)
    holds = odds.holds(standing.count, standing.face)
    if not view.legal.bids:
        return say(
            "No raise is left after {bid}, so there is only a call, "
            "and the chance that the bid holds is {chance}.",
            **facts,
        )
    if odds.seen[standing.face] >= standing.count:
        return say("A call of liar cannot win, since that already makes {bid}.", **facts)
    if not holds:
        return say(
            "A call of liar cannot lose: the bid of {bid} needs {need} from {unseen}, "
            "so its chance is {chance}.",
            **facts,
        )
    if holds < 0.5:
        return say(
            "A call of liar is likely to win: the bid of {bid} needs {need} from {unseen}, "
            "and the chance of that is {chance}.",
            **facts,
        )
    return say(
        "A call of liar is a gamble: the bid of {bid} needs {need} from {unseen}, "
        "and the chance of that is {chance}, against {best} for your likeliest raise.",
        **facts,
        best=percent(odds.best_raise(view.legal)),
    )


def _exact(view: View) -> Sentence:
    odds, count, face = Odds(view), view.bids[-1].count, view.bids[-1].face
    right = odds.holds(count, face) - odds.holds(count + 1, face)
    facts = _facts(odds, count, face) | {"chance": percent(right)}
    if odds.seen[face] > count:
        return say("A call of exact cannot be right, since that is already over {bid}.", **facts)
    if view.lives[view.seat] < view.rules.lives:
        return say(
            "A call of exact wins you a die back if there are just {bid}: "
            "it needs exactly {need} from {unseen}, and the chance of that is {chance}.",
            **facts,
        )
    return say(
        "A call of exact costs you nothing if there are just {bid}: "
        "it needs exactly {need} from {unseen}, and the chance of that is {chance}.",
        **facts,
    )


def _show(view: View, show: Show) -> Sentence:
    rest = list((Counter(view.dice) - Counter({show.face: show.count})).elements())
    any_face = view.ones_wild and show.face == 1
    parts = FRESH[view.ones_wild][2 if any_face else show.face]
    facts = {
        "shown": words.bid(show.count, show.face),
        "rerolled": phrases.dice(rest),
        "chance": percent(at_least(len(rest), parts)[1]),
    }
    if any_face:
        return say(
            "Showing {shown} lets you reroll {rerolled} before you bid, and for any other "
            "face the chance that the new roll has a match is {chance}.",
            **facts,
        )
    return say(
        "Showing {shown} lets you reroll {rerolled} before you bid, "
        "and the chance that the new roll has a match is {chance}.",
        **facts,
    )
