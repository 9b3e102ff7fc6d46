"""Explains a move of a poker game, in two sentences: what the seat sees, and what follows."""

from collections.abc import Iterator

from games.bots.coach import phrases, tips
from games.bots.coach.phrases import percent
from games.bots.poker import odds
from games.engine import hands, words
from games.engine.dice import Faces
from games.engine.moves import Claim, Look, Move, Reroll
from games.engine.view import View
from games.language import Sentence, plural, say


def explain(view: View, move: Move) -> tuple[Sentence, Sentence]:
    return _in_sight(view), _reason(view, move)


def instead(view: View, best: Move) -> Iterator[Sentence]:
    """What follows the explanation of a faulted move."""
    yield _reason(view, best)
    if not view.legal.claims or (isinstance(best, Claim) and tips.advise(view, best)):
        return
    if (held := hands.best_rank(view.dice)) > odds.standing(view):
        yield say("The safest move is to claim what you hold, {held}.", held=_named(held))


def _reason(view: View, move: Move) -> Sentence:
    match move:
        case Claim(hand, faces):
            return _claim(view, hands.rank(hand, faces))
        case Reroll(positions):
            return _reroll(view, positions)
        case Look():
            return say(
                "Looking gives up your call, but you see the dice "
                "and may reroll them before you claim higher."
            )
    return _liar(view)


def _named(rank: int) -> Sentence:
    return words.hand(hands.HANDS[rank].hand, hands.HANDS[rank].faces)


def _chance(kept: Faces, rank: int) -> float:
    """That these dice and fresh ones make a hand of at least this rank."""
    return float(odds.AT_LEAST[odds.place(kept), rank])


def _cup_as_left(view: View) -> Faces:
    """The one cup, if the seat has passed it on and nobody has rerolled since."""
    if view.dice or not view.last_seen:
        return ()
    own = max(at for at, claim in enumerate(view.claims) if claim.seat == view.seat)
    return () if any(claim.rerolled for claim in view.claims[own + 1 :]) else view.last_seen


def _in_sight(view: View) -> Sentence:
    if not view.claims:
        return say("Your five dice make {held}.", held=_named(hands.best_rank(view.dice)))
    standing = odds.standing(view)
    facts = {"standing": _named(standing), "chance": percent(_chance((), standing))}
    if cup := _cup_as_left(view):
        return say(
            "The claim is {standing}, and nobody has rerolled since you saw the five dice "
            "make {held}.",
            **facts,
            held=_named(hands.best_rank(cup)),
        )
    if not view.dice:
        return say(
            "The claim is {standing}, and the chance of at least that from five fresh dice "
            "is {chance}.",
            **facts,
        )
    facts["held"] = _named(hands.best_rank(view.dice))
    if not view.legal.calls:
        return say("The claim to beat is {standing}, and your five dice make {held}.", **facts)
    return say(
        "Your five dice make {held}; your rival claims {standing}, and the chance of at least "
        "that from five fresh dice is {chance}.",
        **facts,
    )


def _claim(view: View, rank: int) -> Sentence:
    held, claim = hands.best_rank(view.dice), _named(rank)
    if rank == held:
        return say("You can truthfully claim {claim}, and whoever calls it loses.", claim=claim)
    if rank < held:
        return say(
            "It is safe to claim {claim}, since a better hand upholds it, "
            "and it leaves you room for later.",
            claim=claim,
        )
    facts = {"claim": claim, "chance": percent(_chance((), rank))}
    if held <= odds.standing(view) and not (view.legal.calls or view.legal.reroll):
        return say(
            "You must claim more than you hold, so it is a bluff to claim {claim}: it loses if a "
            "rival calls, knowing that five fresh dice make at least that {chance} of the time.",
            **facts,
        )
    return say(
        "It is a bluff to claim {claim}: it loses if a rival calls, "
        "knowing that five fresh dice make at least that {chance} of the time.",
        **facts,
    )


def _reroll(view: View, positions: tuple[int, ...]) -> Sentence:
    kept = tuple(die for at, die in enumerate(view.dice) if at not in positions)
    held, standing = hands.best_rank(view.dice), odds.standing(view)
    facts = {
        "rerolled": phrases.dice(view.dice[at] for at in positions),
        "kept": phrases.dice(kept),
        "chance": percent(_chance(kept, standing + 1)),
    }
    if held <= standing:
        return say(
            "If you reroll {rerolled}, keeping {kept}, "
            "the chance of beating the claim is {chance}.",
            **facts,
        )
    return say(
        "If you reroll {rerolled}, keeping {kept}, the chance of still beating the claim "
        "is {chance}, and of a better hand than now {better}.",
        **facts,
        better=percent(_chance(kept, held + 1)),
    )


def _liar(view: View) -> Sentence:
    standing = odds.standing(view)
    if not (view.legal.claims or view.legal.look):
        return say("Nothing beats five 6s, so call liar.")
    if cup := _cup_as_left(view):
        if hands.best_rank(cup) >= standing:
            return say("A call of liar cannot win, since you know that the claim holds.")
        return say("A call of liar cannot lose, since you know that the claim is false.")
    if rerolled := view.claims[-1].rerolled:
        if (most := tips.best_after_reroll(view)) < 0.5:
            return plural(
                "A call of liar is likely to win: your rival rerolled {rerolled} die, and "
                "whatever they kept, the chance that the claim holds is {chance} at best.",
                "A call of liar is likely to win: your rival rerolled {rerolled} dice, and "
                "whatever they kept, the chance that the claim holds is {chance} at best.",
                rerolled=rerolled,
                chance=percent(most),
            )
        return plural(
            "A call of liar wins if the claim is false, but your rival had a second try at it "
            "by rerolling {rerolled} die.",
            "A call of liar wins if the claim is false, but your rival had a second try at it "
            "by rerolling {rerolled} dice.",
            rerolled=rerolled,
        )
    if _chance((), standing) < 0.5:
        return say("A call of liar wins if the claim is false, as it would be on most rolls.")
    return say("A call of liar is a gamble, since most rolls would uphold that claim.")
