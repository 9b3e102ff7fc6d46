"""How a move compares with the advice. Only a move that is less likely than it can be faulted."""

from typing import Literal, NamedTuple

from games.bots.coach import chances
from games.bots.coach.advice import LIAR, Options
from games.bots.coach.chances import EVEN, SAFE
from games.engine.moves import Bid, Call, Claim, Move, Reroll, Show
from games.engine.view import View
from games.language import Sentence, say

Verdict = Literal["good", "doubtful", "mistake"]

# How far a move's chance must fall short to earn each verdict: of the advice's, or of `SAFE` if
# that is less. A call that cannot lose counts in full.
DOUBTFUL = 0.18
MISTAKE = 0.35


class Finding(NamedTuple):
    verdict: Verdict
    # Why a move is good, where its chance does not show it.
    grounds: Sentence | None = None


def judge(options: Options, played: Move, best: Move) -> Finding:
    view = options.view
    chance, advised = chances.of(view, played), options.chances[best]
    if played == best:
        return Finding("good", _in_favour(options, best))
    if chance >= advised or (chance >= EVEN and not options.has_sure_call):
        return Finding("good")
    # The sheets' tips advise a bluff now and then, but not when it is time to call.
    believable = isinstance(played, Bid | Claim) and chances.to_a_stranger(view, played) >= EVEN
    if believable and best != LIAR:
        return Finding("good", say("It is a fair bluff, as it looks likely to your rivals."))
    hopeless = chance == 0 and isinstance(played, Call | Reroll)
    if not (hopeless or options.has_sure_call) and _master_plays(options, played):
        return Finding("good", masters_habit(played))
    # They leave showing to taste, since it gives dice away.
    if isinstance(best, Show) and chance >= options.chances[options.likeliest] > 0:
        return Finding("good", say("No bid or call was likelier."))
    shortfall = (advised if options.has_sure_call else min(advised, SAFE)) - chance
    if (shortfall >= MISTAKE or chance == 0) and not believable and chance < EVEN:
        return Finding("mistake")
    if shortfall >= DOUBTFUL or chance < advised / 2:
        return Finding("doubtful")
    return Finding("good", say("The advice would have been little likelier."))


def masters_habit(move: Move) -> Sentence:
    if isinstance(move, Bid | Claim):
        return say("The strongest computer bluffs with it now and then.")
    return say("The strongest computer takes that risk now and then.")


def _in_favour(options: Options, best: Move) -> Sentence | None:
    chance, highest = options.chances[best], options.chances[options.likeliest]
    if options.chances.get(LIAR, 0) > max(chance, EVEN):
        return say("Liar has better odds, but people tend to say what they hold.")
    if not chances.ends_turn(best):
        return None
    if chance < EVEN <= highest or (isinstance(best, Bid) and EVEN <= chance <= highest - DOUBTFUL):
        return say("A likelier move is open, but the strong computers prefer this one.")
    if chance >= EVEN:
        return None
    if isinstance(best, Bid | Claim):
        return say("No move here is safe, and this one loses only if it is called.")
    return say("No move here is safe.")


def _master_plays(options: Options, move: Move) -> bool:
    view = options.view
    return _effect(view, move) in [_effect(view, each) for each in options.shares]


def _effect(view: View, move: Move) -> object:
    """What a move comes to, whichever of two equal dice it rerolls."""
    if isinstance(move, Reroll):
        return sorted(view.dice[position] for position in move.positions)
    return move
