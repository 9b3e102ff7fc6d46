"""Who bluffed and who called well, read from a game's log.

A bluff is a bid or claim that was false as the dice lay when it was made. A later show or reroll
does not change that, though it means that no call will lift those dice.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from msgspec import Struct

from games.engine import hands, standard
from games.engine.dice import Faces
from games.engine.events import (
    BidMade,
    CallMade,
    ClaimMade,
    Deal,
    DiceShown,
    Looked,
    Record,
    Rerolled,
    Reveal,
)
from games.engine.hands import PokerHand
from games.engine.rules import PokerDuelRules, Rules, StandardRules

Log = Mapping[int, Record]


class JudgedBid(Struct):
    """The bid or claim that is event `seq`, against the dice as they lay when it was made.

    A `bluff` was false. It was `caught` if the next move was a call, and is `lifted` if a call then
    or later showed those dice. For a bid, `backing` is what each seat's cup added to it. For a
    claim, `held` is the best hand in the cup.
    """

    seq: int
    seat: int
    bluff: bool
    caught: bool = False
    lifted: bool = False
    backing: tuple[int, ...] | None = None
    held: PokerHand | None = None


class Play(Struct, frozen=True):
    """A claim counts as a bid. A bluff is a bid that was false when it was made.

    It is caught if the next move is a call, of liar or exact.
    """

    calls: int = 0
    right_calls: int = 0
    bids: int = 0
    bluffs: int = 0
    bluffs_caught: int = 0


class _Round(NamedTuple):
    deal: Deal
    rest: list[tuple[int, Record]]


def plays(rules: Rules, seats: int, log: Log, *, seed_published: bool) -> list[Play]:
    """By seat. While the seed is secret, only a cup that was lifted shows a bluff."""
    counts = [Counter[str]() for _ in range(seats)]
    for bid in judged_bids(rules, log):
        shown = bid.bluff and (bid.lifted or seed_published)
        counts[bid.seat].update(bids=1, bluffs=int(shown), bluffs_caught=int(bid.caught))
    for seq, call in log.items():
        if isinstance(call, CallMade):
            reveal = log[seq + 1]
            assert isinstance(reveal, Reveal), "it is logged with its call"
            counts[call.seat].update(calls=1, right_calls=int(reveal.loser != call.seat))
    return [Play(**count) for count in counts]


def judged_bids(rules: Rules, log: Log) -> list[JudgedBid]:
    return [bid for round in _rounds(log) for bid in _judged_in(rules, round)]


def _rounds(log: Log) -> list[_Round]:
    rounds: list[_Round] = []
    for seq, record in log.items():
        if isinstance(record, Deal):
            rounds.append(_Round(record, []))
        elif rounds:
            rounds[-1].rest.append((seq, record))
    return rounds


def _judged_in(rules: Rules, round: _Round) -> list[JudgedBid]:
    hidden = list(round.deal.hands)
    shown: list[Faces] = [()] * len(hidden)
    bids: list[JudgedBid] = []
    # Those about dice that have not been rolled again since.
    untouched: list[JudgedBid] = []
    for seq, record in round.rest:
        match record:
            case BidMade() | ClaimMade():
                cups = [lying + under for lying, under in zip(shown, hidden, strict=True)]
                bids.append(_judged(rules, round.deal, seq, record, cups))
                untouched.append(bids[-1])
            case Looked(seat, dice):
                hidden[seat] = dice or ()
            case DiceShown(seat, count, face, dice):
                shown[seat], hidden[seat] = shown[seat] + (face,) * count, dice or ()
                untouched = []
            case Rerolled(seat, dice=dice):
                hidden[seat] = dice or ()
                untouched = [bid for bid in untouched if not _same_dice(rules, bid.seat, seat)]
            case CallMade():
                bids[-1].caught = bids[-1].bluff
                for bid in untouched:
                    bid.lifted = _same_dice(rules, bid.seat, bids[-1].seat)
    return bids


def _same_dice(rules: Rules, seat: int, other: int) -> bool:
    """Whether what these two seats bid or claim is about the same dice."""
    return seat == other or not isinstance(rules, PokerDuelRules)


def _judged(
    rules: Rules, deal: Deal, seq: int, made: BidMade | ClaimMade, cups: Sequence[Faces]
) -> JudgedBid:
    if isinstance(made, ClaimMade):
        best = hands.best_rank(cups[made.seat])
        bluff = best < hands.rank(made.hand, made.faces)
        return JudgedBid(seq, made.seat, bluff, held=hands.HANDS[best])
    assert isinstance(rules, StandardRules)
    wild = standard.ones_in(rules, deal.one_die) != "plain" and not made.pure
    backing = tuple(standard.matches(cup, made.face, wild, rules.bonus_hands) for cup in cups)
    return JudgedBid(seq, made.seat, sum(backing) < made.count, backing=backing)
