"""The standard game as Master's network sees it, under any rules. Training asks it here too.

Each face has a row, numbered from 0 for a 1, and with pure bids it has a second, six further on.
A row scores five counts of its bid, showing its face, and the two calls if its bid stands.
"""

from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

import numpy as np

from games.bots.master import memory
from games.bots.master.network import Array, Each, Network, Policy, Question, stack
from games.bots.standard import odds
from games.bots.standard.odds import PARTS, PLAIN, WILD
from games.engine import dice
from games.engine.hands import HAND_SIZE
from games.engine.moves import MAX_COUNT, Bid, Call, Move, Show
from games.engine.rules import MAX_DICE, MAX_SEATS, MIN_SEATS, StandardRules
from games.engine.view import View

# The kinds of move in a row: the counts, lowest first, and then these.
COUNTS = 5
SHOW, LIAR, EXACT = range(COUNTS, COUNTS + 3)
KINDS = EXACT + 1
REMEMBERED_BIDS = 12
# Between two seats it drops a move that scores this far under the best: one that is 12 times rarer.
# At a larger table a single rival gains less from reading it, so it keeps closer to its best.
RARE = 2.5
# An exact call is not offered at worse odds than these, by the dice in sight. It is then nearly
# always wrong, and a network that tried it there would learn never to make one at all.
LONG_SHOT = 0.16

FACES = np.arange(len(dice.FACES))
# The network is told of no more lives than a seat can have dice.
MOST_LIVES = MAX_DICE
# Added to a die's chance in `PARTS` where cups have bonus hands.
BONUS = PARTS + 1


def _at_least() -> Array:
    table = np.zeros((MAX_COUNT + 1, BONUS + WILD + 1, len(odds.NEEDS)), np.float32)
    for unseen in range(MAX_COUNT + 1):
        table[unseen, :BONUS] = [odds.at_least(unseen, parts) for parts in range(BONUS)]
    for unseen in range(0, MAX_SEATS * HAND_SIZE + 1, HAND_SIZE):
        by_face = odds.fresh(unseen, ones_wild=True, bonus_hands=True)
        table[unseen, [BONUS + PLAIN, BONUS + WILD]] = np.take(by_face[1:3], odds.NEEDS, 1)
    return table


# By unseen dice, one die's chance of matching in `PARTS`, and the matches needed.
AT_LEAST = _at_least()

_STEPS = np.arange(COUNTS)
# An input for each size of cup, by the size that it is.
_CUP_SIZES = np.eye(MAX_DICE, MAX_DICE + 1, 1)


class Rows(NamedTuple):
    """What is fixed about each row."""

    face: Array
    pure: Array
    # By face and row, and by row and row: 1 where they are the same.
    has_face: Array
    same: Array
    # By row, and by whether 1s are wild.
    backed_by_ones: Array
    parts: Array


@cache
def rows_for(pure_bids: bool) -> Rows:
    pure, face = np.divmod(np.arange(len(FACES) * (1 + pure_bids)), len(FACES))
    backed = np.outer((face > 0) & (pure == 0), (0, 1))
    has_face, same = FACES[:, None] == face, np.eye(len(face), dtype=int)
    return Rows(face, pure, has_face, same, backed, np.where(backed, WILD, PLAIN))


def matches_in(cup: Array, rows: Rows, backed_by_ones: Array, bonus_hands: Each = False) -> Array:
    """By row, from the number of dice of each face."""
    plain = cup.take(rows.face, 0)
    found: Array = plain + cup[0] * backed_by_ones
    if np.count_nonzero(bonus_hands):
        all_differ = np.maximum.reduce(cup) == 1
        found += bonus_hands * (found // HAND_SIZE + plain // HAND_SIZE - found * all_differ)
    return found


@dataclass
class Turn:
    """What the seat on turn knows, and the little that follows from it at once."""

    rows: Rows
    # The rules of this round.
    strict: Each
    loose: Each
    ones_wild: Each
    dudo: Each
    one_die: Each
    palifico: Each
    exact_is_open: Each
    others_lose: Each
    show_and_reroll: Each
    counters: Each
    difference: Each
    bonus_hands: Each
    # The table.
    seats: Each
    in_play: Each
    lives: Each
    next_lives: Each
    previous_lives: Each
    can_regain: Each
    next_hides: Each
    previous_hides: Each
    reputations: Array
    # By face: this seat's hidden dice, and everybody's shown ones.
    cup: Array
    shown: Array
    # The count and row of each bid, newest first and then counts of 0, so there is always one.
    counts: Array
    named: Array
    bids_made: Each
    bidder_showed: Each
    # What is legal. A row that cannot be bid has a `highest` count of 0.
    lowest: Array
    highest: Array
    may_call: Each
    may_call_exact: Each
    may_show: Each

    def __post_init__(self) -> None:
        rows = self.rows
        # Dice under this seat's cup, under all the cups, and under its rivals'.
        self.hides = np.add.reduce(self.cup)
        self.hidden = self.in_play - np.add.reduce(self.shown)
        self.unseen = self.hidden - self.hides
        # The rest is by row.
        self.backed_by_ones = rows.backed_by_ones.take(self.ones_wild, 1)
        self.parts = rows.parts.take(self.ones_wild, 1)
        self.matches = matches_in(self.cup, rows, self.backed_by_ones, self.bonus_hands)
        self.shown_matches = matches_in(self.shown, rows, self.backed_by_ones)
        self.known = self.matches + self.shown_matches
        # The matches that someone who saw no cup would expect.
        self.mean = self.shown_matches + self.hidden / PARTS * self.parts
        # 1 for the row of the standing bid.
        self.stands = rows.same.take(self.named[0], 1) * (self.counts[0] > 0)
        # A seat shows all that it has of a face, but must keep a die back to reroll.
        self.showable = np.minimum(self.cup.take(rows.face, 0), self.hides - 1)

    @classmethod
    def seen_in(cls, rules: StandardRules, view: View) -> "Turn":
        me, sizes, lives, legal = view.seat, view.dice_counts, view.lives, view.legal
        rivals = view.rivals
        following, previous = rivals[0], rivals[-1]
        rows = rows_for(rules.pure_bids)
        lowest, highest = np.zeros((2, len(rows.face)), int)
        for pure in (False, True):
            for each in legal.rows(pure):
                row = row_of(each.face, pure)
                lowest[row], highest[row] = each.min_count, each.max_count
        said, exact_is_open = view.bids[-REMEMBERED_BIDS:][::-1], view.exact_is_open
        return cls(
            rows=rows,
            strict=rules.ladder == "strict",
            loose=rules.ladder == "loose",
            ones_wild=view.ones_wild,
            dudo=view.ones == "dudo",
            one_die=view.one_die,
            palifico=view.one_die and rules.palifico,
            exact_is_open=exact_is_open,
            others_lose=exact_is_open and rules.exact_reward == "others_lose",
            show_and_reroll=rules.show_and_reroll,
            counters=rules.life_counters > 0,
            difference=rules.loss == "difference",
            bonus_hands=rules.bonus_hands,
            seats=len(rivals) + 1,
            in_play=view.dice_in_play,
            lives=min(lives[me], MOST_LIVES),
            next_lives=min(lives[following], MOST_LIVES),
            previous_lives=min(lives[previous], MOST_LIVES),
            can_regain=exact_is_open and lives[me] < rules.lives,
            next_hides=sizes[following] - len(view.shown[following]),
            previous_hides=sizes[previous] - len(view.shown[previous]),
            reputations=memory.recalled(view, following, previous),
            cup=_by_face(view.dice),
            shown=_by_face(sum(view.shown, ())),
            counts=np.array([bid.count for bid in said] + [0]),
            named=np.array([row_of(bid.face, bid.pure) for bid in said] + [0]),
            bids_made=len(said),
            bidder_showed=bool(view.bids and view.bids[-1].rerolled),
            lowest=lowest,
            highest=highest,
            may_call="liar" in legal.calls,
            may_call_exact="exact" in legal.calls,
            may_show=bool(legal.shows),
        )

    def of_standing(self, by_row: Array) -> Array:
        """The value for the row of the standing bid, and 0 for an opener."""
        value: Array = np.vecdot(by_row.T, self.stands.T)
        return value


def row_of(face: int, pure: bool) -> int:
    return face - 1 + len(FACES) * pure


@cache
def bid_in(row: int, count: int) -> Bid:
    return Bid(count, row % len(FACES) + 1, row >= len(FACES))


def policy(network: Network, rules: StandardRules, view: View) -> Policy:
    turn = Turn.seen_in(rules, view)
    question, counts = ask(turn)
    weights = network.answer(question, RARE * (MIN_SEATS / turn.seats) ** 2)

    def move(kind: int, row: int) -> Move:
        if kind < COUNTS:
            return bid_in(row, counts.item(kind, row))
        if kind == SHOW:
            return Show(turn.showable.item(row), row + 1)
        return Call("liar" if kind == LIAR else "exact")

    kinds, rows = weights.nonzero()
    return [(move(*at), weights.item(at)) for at in zip(kinds.tolist(), rows.tolist(), strict=True)]


def ask(turn: Turn) -> tuple[Question, Array]:
    """The question for the network, and the count of each bid in it."""
    # The lowest count on offer. One far under the mean says nothing and only drags the round out.
    first = np.minimum(np.maximum(turn.lowest, turn.mean.astype(int) - 2), turn.highest)
    counts, may_bid = np.add.outer(_STEPS, first), first > 0
    legal = (counts <= turn.highest) & may_bid
    parts = turn.parts + BONUS * turn.bonus_hands
    holds = AT_LEAST[turn.unseen, parts, counts - turn.known] * legal

    # Counts are measured in `spread`, so that they mean the same at tables of any size.
    standing, spread = turn.counts[0], turn.in_play**0.5
    need = standing - turn.of_standing(turn.known)
    standing_parts = turn.of_standing(parts)
    standing_holds = AT_LEAST[turn.unseen, standing_parts, need]
    has_spare = AT_LEAST[turn.unseen, standing_parts, need + 1]
    is_exact = (standing_holds - has_spare) * turn.may_call_exact
    not_shown, shows = first - turn.shown_matches, turn.showable * turn.may_show
    rates = memory.rates(turn.reputations)
    said, pure, apart = _said(turn, spread), 0, 0
    if pure_bids := len(first) > len(FACES):
        # Both rows of a face are told what was said of either.
        twin = np.roll(said, len(FACES), axis=1)
        pure = np.multiply.outer(turn.rows.pure, turn.seats > 0)
        said, apart = said + twin, np.add.reduce((said - twin)[:_VOICE_COUNT])

    # The divisors only keep each input near 1.
    about_each_row = {
        "which face it is": np.multiply.outer(turn.rows.has_face, turn.seats > 0),
        "its bid stands": turn.stands,
        "it can be bid": may_bid,
        "chance that each count holds": holds,
        "chance of the first count, to someone who sees no cup": (
            AT_LEAST[turn.hidden, parts, not_shown]
        ),
        "chance of the first count after showing": (
            AT_LEAST[turn.hidden - shows, turn.parts, not_shown - shows] * turn.may_show
        ),
        "the first count is certain": first <= turn.known,
        "the first count over the mean": (first - turn.mean) / spread * may_bid,
        "it takes a higher count": turn.lowest > standing,
        "own matches": turn.matches / 2,
        "no match": turn.matches == 0,
        "no row has more matches": turn.matches == np.maximum.reduce(turn.matches),
        "shown matches": turn.shown_matches / 2,
        "what was said of its face": said,
        "it is pure": pure,
        "how often it was bid, and not the other row of its face": apart,
        "the previous seat's bids of its face, by that seat's candour": (
            said[_PREVIOUS_SEATS_VOICES] * memory.candour(rates)
        ),
    }
    about_the_table = {
        "strict ladder": turn.strict,
        "loose ladder": turn.loose,
        "plain 1s": 1 - turn.ones_wild,
        "dudo 1s": turn.dudo,
        "one-die round": turn.one_die,
        "exact calls": turn.exact_is_open,
        "show and reroll": turn.show_and_reroll,
        "two seats": turn.seats == MIN_SEATS,
        "seats": turn.seats / 4,
        "dice in play": turn.in_play / 15,
        "own lives": turn.lives / 5,
        "a life to regain": turn.can_regain,
        "own hidden dice": _CUP_SIZES[:, turn.hides],
        "the previous seat's hidden dice": _CUP_SIZES[:, turn.previous_hides],
        "the next seat's hidden dice": turn.next_hides / 3,
        "own 1s": turn.cup[0] / 2,
        "opening": standing == 0,
        "bids so far": turn.bids_made / 6,
        "chance that the standing bid holds": standing_holds,
        "chance that it is exact": is_exact,
        "its bidder showed": turn.bidder_showed,
        "may call": turn.may_call,
        "may call exact": turn.may_call_exact,
        "may show": turn.may_show,
        "chance that it has a match to spare": has_spare,
        "palifico": turn.palifico,
        "a right exact call costs the others": turn.others_lose,
        "counters": turn.counters,
        "a loss is the difference": turn.difference,
        "pure bids": pure_bids,
        "bonus hands": turn.bonus_hands,
        "the next seat's lives": turn.next_lives / 5,
        "the previous seat's lives": turn.previous_lives / 5,
        "reputations": rates,
    }

    offered = np.zeros((KINDS, *first.shape), bool)
    # A bid that cannot be true is kept for when there is no sound one.
    offered[:COUNTS] = legal & ((holds > 0) | (np.maximum.reduce(holds[0]) < 0.5))
    offered[SHOW] = shows
    offered[EXACT] = turn.stands * (is_exact > LONG_SHOT)
    # It always calls a bid that cannot be true, and a proven one only if nothing else is left.
    offered &= (standing_holds > 0) | (turn.may_call == 0)
    offered[LIAR] = turn.stands * (turn.may_call & ((need > 0) | ~offered.any(axis=(0, 1))))
    rows, table = stack(about_each_row, first.shape), stack(about_the_table, need.shape)
    return Question(rows, table, offered), counts


def _by_face(faces: dice.Faces) -> Array:
    return np.array([faces.count(face) for face in dice.FACES])


def _voice(seats: int, age: int) -> int:
    """Who made the bid that `age` others came after, and whether that seat has bid again since.

    It is this seat, the previous one, the next, or any other: with the two ages, eight voices.
    """
    own, previous, following = seats - 1, 0, seats - 2
    named = [own, previous, following]
    whose = named.index(age % seats) if age % seats in named else len(named)
    return 2 * whose + (age >= seats)


# By age and seats.
_VOICES = np.array(
    [
        [_voice(max(seats, MIN_SEATS), age) for seats in range(MAX_SEATS + 1)]
        for age in range(REMEMBERED_BIDS)
    ]
)
_VOICE_COUNT = int(_VOICES.max()) + 1
_PREVIOUS_SEATS_VOICES = slice(2, 4)
# The input for a bid that skipped no count, one, two, or more.
_JUMPS = np.arange(4) / 2


def _said(turn: Turn, spread: Each) -> Array:
    """By voice and row: how often it was bid, how boldly, and by what jumps."""
    counts, named, turns = turn.counts[:-1], turn.named[:-1], turn.counts[0].size
    # A Dudo bid on 1s is as high as twice as many of another face.
    heights = turn.counts << ((turn.named == 0) & turn.dudo)
    # Unless it named a higher face, a bid had to add one to the count.
    jumps = heights[:-1] - heights[1:] - (named <= turn.named[1:])
    # Each bid's place in a flattened array by row and turn.
    row_cells = named * turns + np.arange(turns)
    made = counts > 0
    measures = (
        made,
        made * (counts - turn.mean.take(row_cells)) / spread,
        _JUMPS.take(jumps * (heights[1:] > 0), mode="clip"),
    )
    # And in one by voice too, so that `bincount` adds up each voice's bids of each row.
    cells = (_VOICES[: len(counts), turn.seats] * turn.mean.size + row_cells).ravel()
    totals = [np.bincount(cells, each.ravel(), _VOICE_COUNT * turn.mean.size) for each in measures]
    return np.concatenate(totals).reshape(-1, *turn.mean.shape)
