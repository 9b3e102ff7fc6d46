"""A move of a poker game in words: what the seat sees, and what follows for the move.

Any two reasons fit in one `why`, and a reason names no hand but the one that it claims.
"""

from games.bots.coach import chances, phrases
from games.bots.coach.chances import EVEN
from games.bots.coach.phrases import percent
from games.engine import hands, words
from games.engine.dice import Faces
from games.engine.moves import Claim, Look, Move, Reroll
from games.engine.view import View
from games.language import Sentence, plural, say


def in_sight(view: View) -> Sentence:
    if view.dice:
        return say("Your five dice make {held}.", held=_held(view.dice))
    if not view.last_seen:
        return say("You have not seen the cup in this round.")
    if rerolled := chances.rerolled_since_seen(view):
        return plural(
            "You saw {held}, and {dice:words} die has been rerolled since.",
            "You saw {held}, and up to {dice:words} dice have been rerolled since.",
            dice=rerolled,
            held=_held(view.last_seen),
        )
    return say("You saw {held}, and nobody has rerolled since.", held=_held(view.last_seen))


def reason(view: View, move: Move) -> Sentence:
    chance = chances.of(view, move)
    match move:
        case Claim():
            return _claim(view, move)
        case Reroll(positions):
            return say(
                "If you reroll {rerolled}, the chance of beating the last claim is {chance}.",
                rerolled=phrases.dice(view.dice[at] for at in positions),
                chance=percent(chance),
            )
        case Look():
            return say(
                "If you look, and may reroll, the chance of beating the last claim is {chance}.",
                chance=percent(chance),
            )
    return _liar(chance)


def _held(dice: Faces) -> Sentence:
    best = hands.HANDS[hands.best_rank(dice)]
    return words.hand(best.hand, best.faces)


def _claim(view: View, move: Claim) -> Sentence:
    rank, held = hands.rank(move.hand, move.faces), hands.best_rank(view.dice)
    claim = words.hand(move.hand, move.named.faces)
    if rank == held:
        return say("You can truthfully claim {claim}, and whoever calls it loses.", claim=claim)
    if rank < held:
        return say("It is safe to claim {claim}, since a better hand upholds it.", claim=claim)
    return say("It is a bluff to claim {claim}, which your dice do not make.", claim=claim)


def _liar(chance: float) -> Sentence:
    if chance == 0:
        return say("A call of liar cannot win, since you know that the last claim holds.")
    if chance == 1:
        return say("A call of liar cannot lose, since you know that the last claim is false.")
    if chance < EVEN:
        return say(
            "A call of liar is a risk: five fresh dice fall short of the last claim "
            "{chance} of the time.",
            chance=percent(chance),
        )
    return say(
        "A call of liar is likely to win: five fresh dice fall short of the last claim "
        "{chance} of the time.",
        chance=percent(chance),
    )
