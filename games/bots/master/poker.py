"""The two poker games as Master's network sees them. Training asks it here too.

There is one row. It scores each of the 72 claims, and then again the claim of what it holds and
the least raises, so that "tell the truth" is learnt once and not for every hand.
"""

from collections import defaultdict
from typing import NamedTuple

import numpy as np

from games.bots.master import memory
from games.bots.master.network import Array, Each, Network, Policy, Question, stack
from games.bots.poker import odds
from games.bots.poker.odds import AT_LEAST, CUPS, CUPS_AFTER, FRESH, KEEPS, KEPT
from games.engine import hands
from games.engine.dice import FACES
from games.engine.hands import GROUPS, HAND_SIZE, HANDS
from games.engine.moves import Call, Look, Move
from games.engine.rules import MIN_SEATS, PokerDuelRules
from games.engine.view import View

LEAST_RAISES = 3
# The kinds of move: the claims, these two, and then rerolling one to five dice.
CLAIMS = len(HANDS) + 1 + LEAST_RAISES
LIAR, LOOK, REROLL = range(CLAIMS, CLAIMS + 3)
KINDS = REROLL + HAND_SIZE
REMEMBERED_CLAIMS = 4
# Its bluffs are spread over many claims, so a rare one is still worth making.
RARE = 4.0

# No claim, or no cup in sight. Each table below ends with an entry for it.
NONE = -1
RANKS = np.append(odds.RANKS, NONE)

_EVERY_RANK = np.arange(len(HANDS))
_LEAST_RAISES = np.arange(1, LEAST_RAISES + 1)
# By how many dice were rerolled: an input for each number but none.
_REROLLED = np.eye(HAND_SIZE, HAND_SIZE + 1, 1)


class Turn(NamedTuple):
    """What the seat on turn knows. A cup is its place in `CUPS`."""

    duel: Each
    seats: Each
    lives: Each
    next_lives: Each
    previous_lives: Each
    reputations: Array
    cup: Each
    rerolled: Each
    # The latest claims, newest first: the rank of each, and the dice rerolled before it.
    ranks: Array
    rerolls: Array
    # With one set: the cup as this seat passed it on, and the dice rerolled by others since.
    passed: Each
    rerolled_since: Each
    may_call: Each
    may_look: Each
    may_reroll: Each
    may_claim: Each

    @classmethod
    def seen_in(cls, view: View) -> "Turn":
        me, lives, legal = view.seat, view.lives, view.legal
        rivals = view.rivals
        said = [
            (hands.rank(claim.hand, claim.faces), claim.rerolled)
            for claim in reversed(view.claims[-REMEMBERED_CLAIMS:])
        ]
        said += [(NONE, 0)] * (REMEMBERED_CLAIMS - len(said))
        ranks, rerolls = np.array(said).T
        remembers = bool(view.last_seen and not view.dice)
        since = view.claims[-len(rivals) :] if remembers else ()
        return cls(
            duel=isinstance(view.rules, PokerDuelRules),
            seats=len(rivals) + 1,
            lives=lives[me],
            next_lives=lives[rivals[0]],
            previous_lives=lives[rivals[-1]],
            reputations=memory.recalled(view, rivals[0], rivals[-1]),
            cup=odds.place(view.dice) if view.dice else NONE,
            rerolled=view.rerolled,
            ranks=ranks,
            rerolls=rerolls,
            passed=odds.place(view.last_seen) if remembers else NONE,
            rerolled_since=min(sum(claim.rerolled for claim in since), HAND_SIZE),
            may_call=bool(legal.calls),
            may_look=legal.look,
            may_reroll=legal.reroll,
            may_claim=bool(legal.claims),
        )

    def chances_of_standing(self) -> Array:
        """That the standing claim holds, reckoned three ways.

        From a fresh cup, from the last claim about that cup if it was the truth, and from the cup
        as this seat passed it on.
        """
        standing, beaten, rerolled = self.ranks[0], self.ranks[1], self.rerolls[0]
        # In a duel the beaten claim was about this seat's own cup.
        last_about_it = np.where(self.duel, self.ranks[2], beaten)
        kept = KEEPING[beaten, self.passed, self.rerolled_since]
        return np.array(
            [
                _GROWS[NONE, rerolled, standing],
                _GROWS[last_about_it, rerolled, standing],
                AT_LEAST[kept, standing],
            ]
        )

    def chances_of_beating(self) -> Array:
        """That the cup beats the standing claim after the best reroll of one to five dice."""
        chances: Array = AT_LEAST[KEEPING[self.ranks[0], self.cup, 1:].T, self.ranks[0] + 1]
        return chances


def policy(network: Network, view: View) -> Policy:
    turn = Turn.seen_in(view)
    question, claims = ask(turn)
    weights = network.answer(question, RARE).ravel()

    def move(kind: int) -> Move:
        if kind < CLAIMS:
            return odds.claim(claims.item(kind))
        if kind < REROLL:
            return Call("liar") if kind == LIAR else Look()
        return odds.reroll(view.dice, KEEPING[turn.ranks[0], turn.cup, kind - REROLL + 1].item())

    # One claim can be on offer under more than one kind.
    merged: dict[Move, float] = defaultdict(float)
    for kind in np.flatnonzero(weights).tolist():
        merged[move(kind)] += weights.item(kind)
    return list(merged.items())


def ask(turn: Turn) -> tuple[Question, Array]:
    """The question for the network, and the rank of each claim in it."""
    standing, held = turn.ranks[0], RANKS[turn.cup]
    chances = turn.chances_of_standing()
    about_the_cups = {
        "own hand": _HANDS.take(held, 1),
        "it beats the standing claim": held > standing,
        "it backs the standing claim": held >= standing,
        "by how much": np.tanh((held - standing) / 8) * (held != NONE),
        "chance to beat it with each reroll": turn.chances_of_beating() * turn.may_claim,
        "dice just rerolled": _REROLLED[:, turn.rerolled],
        "the latest claims": _HANDS.take(turn.ranks[:-1], 1).reshape(-1, *held.shape),
        "their jumps": (turn.ranks[1:] != NONE) / np.maximum(turn.ranks[:-1] - turn.ranks[1:], 1),
        "the rerolls before them": _REROLLED.take(turn.rerolls[:-1], 1).reshape(-1, *held.shape),
        "chances that the standing claim holds": chances,
        "the same, for long shots": chances**0.25,
        "it passed this cup on": turn.passed != NONE,
        "the hand that it passed": RANKS[turn.passed] / len(HANDS),
        "dice rerolled since": turn.rerolled_since / HAND_SIZE,
    }
    about_the_table = {
        "a duel": turn.duel,
        "two seats": turn.seats == MIN_SEATS,
        "seats": turn.seats / 4,
        "own lives": turn.lives / 3,
        "the next seat's lives": turn.next_lives / 3,
        "the previous seat's lives": turn.previous_lives / 3,
        "may call": turn.may_call,
        "may look": turn.may_look,
        "may reroll": turn.may_reroll,
        "reputations": memory.rates(turn.reputations),
    }

    every_claim = np.add.outer(_EVERY_RANK, np.zeros_like(held))
    claims = np.concatenate([every_claim, [held], np.add.outer(_LEAST_RAISES, standing)])
    offered = np.empty((KINDS, *held.shape), bool)
    offered[:CLAIMS] = (claims > standing) & (claims < len(HANDS)) & turn.may_claim
    offered[LOOK] = turn.may_look
    offered[REROLL:] = turn.may_reroll
    # If nobody has rerolled the cup that it passed on, it knows whether to call.
    knows = (RANKS[turn.passed] != NONE) & (turn.rerolled_since == 0) & turn.may_look
    proven = knows & (RANKS[turn.passed] >= standing)
    offered[LIAR] = turn.may_call & ~proven
    offered[LOOK] &= proven | ~knows
    rows, table = stack(about_the_cups, held.shape), stack(about_the_table, held.shape)
    return Question(rows[:, None], table, offered[:, None]), claims


def _keeping() -> Array:
    """By the rank to beat, the cup and how many dice are rerolled: the best place in `KEPT`."""
    rolls = np.rint(AT_LEAST * odds.ROLLS).astype(int)
    # The likeliest to beat the rank, and of those the best on average.
    merit = rolls * odds.ROLLS * len(HANDS) + rolls.sum(axis=1, keepdims=True)
    # The least rank that beats each rank, and then `NONE`.
    to_beat, cups = [*range(1, len(HANDS) + 1), 0], np.arange(len(CUPS))
    rerolled = np.array([HAND_SIZE - len(KEPT[kept]) for kept in KEEPS[0]])
    keeping = np.full((len(to_beat), len(CUPS) + 1, HAND_SIZE + 1), FRESH)
    keeping[:, cups, 0] = cups
    for count in range(1, HAND_SIZE + 1):
        keeps = KEEPS[:, rerolled == count]
        best = merit.T[to_beat][:, keeps].argmax(axis=2)
        keeping[:, cups, count] = keeps[cups, best]
    return keeping


def _grows() -> Array:
    """By a cup's rank and how many dice are rerolled: the chance of at least each rank."""
    # By rank: the chance of each cup that has it. Any cup fits `NONE`.
    fits = np.vstack([_EVERY_RANK[:, None] == odds.RANKS, np.ones(len(CUPS))])
    cups = fits * CUPS_AFTER[FRESH]
    cups /= cups.sum(axis=1, keepdims=True)
    after_the_best_reroll = AT_LEAST[KEEPING[NONE, : len(CUPS)]]
    grows: Array = np.tensordot(cups, after_the_best_reroll, 1).round(9)
    return grows


def _described() -> Array:
    """What the network is told of each rank: its name, its faces, its height and its rarity."""
    described = [
        [
            *(hand.hand == name for name in GROUPS),
            *(hand.faces[:1] == (face,) for face in FACES),
            sum(hand.faces[1:]) / len(FACES),
            rank / len(HANDS),
            1 - AT_LEAST[FRESH, rank],
        ]
        for rank, hand in enumerate(HANDS)
    ]
    nothing = [0] * len(described[0])
    return np.array([*described, nothing], np.float32).T.copy()


KEEPING = _keeping()
_GROWS = _grows()
_HANDS = _described()
