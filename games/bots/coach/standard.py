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
    return _in_sight(view, _face_of(view, move)), _reason(view, move, advised=advised)


def instead(view: View, played: Move, best: Move) -> Iterator[Sentence]:
    """What follows the explanation of a faulted move."""
    if (face := _face_of(view, best)) != _face_of(view, played):
        yield say("As for another face, {seen}.", seen=_matches(view, face))
    yield _reason(view, best, advised=True)
    yield from _safest(view, played, best)


def _safest(view: View, played: Move, best: Move) -> Iterator[Sentence]:
    """A long shot is poor advice against a risk, so name the move that the sheet's tip gives."""
    odds, liar = Odds(view), Call("liar")
    chances: dict[Move, float] = {}
    if view.legal.calls:
        chances[liar] = 1 - odds.holds(view.bids[-1].count, view.bids[-1].face)
    for move in (*(Bid(row.min_count, row.face) for row in view.legal.bids), played, best):
        if isinstance(move, Bid):
            chances[move] = odds.holds(move.count, move.face)
    if best not in chances or chances[best] > max(0.5, chances.get(played, 0)):
        return
    safest = max(chances, key=chances.__getitem__)
    if chances[safest] <= chances[best]:
        return
    chance = percent(chances[safest])
    if isinstance(safest, Bid):
        yield say(
            "The safest move is to bid {bid}, and the chance that it holds is {chance}.",
            bid=words.bid(safest.count, safest.face),
            chance=chance,
        )
    else:
        yield say(
            "The safest move is to call liar, and the chance that it wins is {chance}.",
            chance=chance,
        )


def _face_of(view: View, move: Move) -> int:
    return move.face if isinstance(move, Bid | Show) else view.bids[-1].face


def _reason(view: View, move: Move, *, advised: bool) -> Sentence:
    match move:
        case Bid():
            return _bid(view, move, advised=advised)
        case Show():
            return _show(view, move)
    return _exact(view) if move == Call("exact") else _liar(view, advised=advised)


def _in_sight(view: View, face: int) -> Sentence:
    values = {"dice": view.dice_in_play, "seen": _matches(view, face)}
    laid = sum(view.shown, ())
    if not laid and not view.one_die:
        return plural(
            "With {dice} die in play, {seen}.", "With {dice} dice in play, {seen}.", **values
        )
    if not laid:
        return plural(
            "With {dice} die in play and nothing wild in a one-die round, {seen}.",
            "With {dice} dice in play and nothing wild in a one-die round, {seen}.",
            **values,
        )
    values["shown"] = phrases.dice(laid)
    if not view.one_die:
        return plural(
            "With {dice} die in play, and counting what is shown ({shown}), {seen}.",
            "With {dice} dice in play, and counting what is shown ({shown}), {seen}.",
            **values,
        )
    return plural(
        "With {dice} die in play and nothing wild in a one-die round, "
        "and counting what is shown ({shown}), {seen}.",
        "With {dice} dice in play and nothing wild in a one-die round, "
        "and counting what is shown ({shown}), {seen}.",
        **values,
    )


def _matches(view: View, face: int) -> Sentence:
    in_sight = sum(view.shown, view.dice)
    count, wild = in_sight.count(face), in_sight.count(1) if view.ones_wild and face > 1 else 0
    if not wild:
        if not count:
            return say("you can see no {face:plural}", face=face)
        return say("you can see {plain}", plain=words.bid(count, face))
    if not count:
        return plural(
            "you can see no {face:plural}, but {wild:words} wild 1",
            "you can see no {face:plural}, but {wild:words} wild 1s",
            wild=wild,
            face=face,
        )
    return plural(
        "you can see {plain} and {wild:words} wild 1",
        "you can see {plain} and {wild:words} wild 1s",
        wild=wild,
        plain=words.bid(count, face),
    )


def _facts(odds: Odds, count: int, face: int) -> dict[str, object]:
    """What the sentences about a bid may name."""
    unseen = plural(
        "the {dice:words} die that you cannot see",
        "the {dice} dice that you cannot see",
        dice=odds.unseen,
    )
    return {
        "bid": words.bid(count, face),
        "need": plural("{need} more", "{need} more", need=count - odds.seen[face]),
        "unseen": unseen,
        "chance": percent(odds.holds(count, face)),
    }


def _bid(view: View, bid: Bid, *, advised: bool) -> Sentence:
    """A bluff is a bid that is likelier false than true, or on a face that the seat lacks."""
    odds = Odds(view)
    facts, holds = _facts(odds, bid.count, bid.face), odds.holds(bid.count, bid.face)
    if odds.seen[bid.face] >= bid.count:
        return say("A bid of {bid} cannot lose, since you can see that many already.", **facts)
    if holds < 0.5:
        return _long_shot(view, odds, facts, advised=advised)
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


def _long_shot(view: View, odds: Odds, facts: dict[str, object], *, advised: bool) -> Sentence:
    """One that is advised says what it has over a call, or over a likelier bid."""
    if advised and view.legal.calls:
        standing = view.bids[-1]
        stands = odds.holds(standing.count, standing.face)
        if 0 < stands < 0.5:
            return say(
                "The chance of {standing} is only {stands}, but people tend to bid what they "
                "hold, so rather than call you can leave the next player to judge a bluff of "
                "{bid}, whose chance is {chance}.",
                **facts,
                standing=words.bid(standing.count, standing.face),
                stands=percent(stands),
            )
        if odds.best_raise(view.legal) < 0.5 <= stands:
            return say(
                "A call of liar would probably lose and no raise is likely to hold, so you can "
                "bluff with {bid}: it needs {need} from {unseen}, "
                "and the chance of that is {chance}.",
                **facts,
            )
    if advised and odds.best_raise(view.legal) >= 0.5:
        return say(
            "A bid of {bid} is a bluff, which now and then keeps rivals guessing: "
            "it needs {need} from {unseen}, and the chance of that is {chance}.",
            **facts,
        )
    return say(
        "A bid of {bid} is a bluff that hopes not to be called: "
        "it needs {need} from {unseen}, and the chance of that is {chance}.",
        **facts,
    )


def _liar(view: View, *, advised: bool) -> Sentence:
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
        return say(
            "A call of liar cannot win, since the dice that you can see already make {bid}.",
            **facts,
        )
    if not holds:
        return say(
            "A call of liar cannot lose: the bid of {bid} needs {need} from {unseen}, "
            "which is impossible.",
            **facts,
        )
    if holds < 0.5:
        return say(
            "A call of liar is likely to win: the bid of {bid} needs {need} from {unseen}, "
            "so the chance that the bid holds is {chance}.",
            **facts,
        )
    if advised and (best := odds.best_raise(view.legal)) < 0.5:
        return say(
            "A call of liar is a gamble, since the chance of {bid} is {chance}, "
            "but so is any raise: the chance that yours would hold is {best} at best.",
            **facts,
            best=percent(best),
        )
    return say(
        "A call of liar is a gamble against the odds: the bid of {bid} needs {need} from "
        "{unseen}, so the chance that the bid holds is {chance}.",
        **facts,
    )


def _exact(view: View) -> Sentence:
    odds, count, face = Odds(view), view.bids[-1].count, view.bids[-1].face
    right = odds.holds(count, face) - odds.holds(count + 1, face)
    facts = _facts(odds, count, face) | {"chance": percent(right)}
    if odds.seen[face] > count:
        return say(
            "A call of exact cannot be right, "
            "since the dice that you can see already make more than {bid}.",
            **facts,
        )
    if view.lives[view.seat] < view.rules.lives:
        return say(
            "A call of exact wins you a die back if there are exactly {bid}, and otherwise "
            "costs a die: it needs exactly {need} from {unseen}, "
            "and the chance of that is {chance}.",
            **facts,
        )
    return say(
        "A call of exact ends the round safely if there are exactly {bid}, and otherwise "
        "costs a die: it needs exactly {need} from {unseen}, and the chance of that is {chance}.",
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
            "Showing {shown} lets you reroll {rerolled} before you bid, and the chance that "
            "the new roll adds to any other face that you pick is {chance}.",
            **facts,
        )
    return say(
        "Showing {shown} lets you reroll {rerolled} before you bid, "
        "and the chance that the new roll adds to the {face:plural} is {chance}.",
        **facts,
        face=show.face,
    )
