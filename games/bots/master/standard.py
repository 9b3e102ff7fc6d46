"""The standard game as Master's network sees it, under any rules. Training asks it here too.

Each face has a row, numbered from 0 for a 1. A row scores five counts of its face, showing that
face, and the two calls if the standing bid names it.
"""

from dataclasses import dataclass

import numpy as np

from games.bots.master.network import Array, Each, Network, Policy, Question, stack
from games.bots.standard import odds
from games.bots.standard.odds import PARTS, PLAIN, WILD
from games.engine import dice
from games.engine.moves import MAX_COUNT, Bid, Call, Move, Show
from games.engine.rules import MAX_DICE, MAX_SEATS, MIN_SEATS, StandardRules
from games.engine.view import View

# The kinds of move in a row: the counts, lowest first, and then these.
COUNTS = 5
SHOW, LIAR, EXACT = range(COUNTS, COUNTS + 3)
KINDS = EXACT + 1
REMEMBERED_BIDS = 12
# In play it drops a move that scores this far under the best: one that is 12 times rarer.
RARE = 2.5
# An exact call is not offered at worse odds than these, by the dice in sight. It is then nearly
# always wrong, and a network that tried it there would learn never to make one at all.
LONG_SHOT = 0.16

FACES = np.arange(len(dice.FACES))
# By unseen dice, one die's chance of matching in `PARTS`, and the matches needed.
AT_LEAST = np.array(
    [[odds.at_least(dice, parts) for parts in range(PARTS + 1)] for dice in range(MAX_COUNT + 1)],
    np.float32,
)

_STEPS = np.arange(COUNTS)
# An input for each size of cup, by the size that it is.
_CUP_SIZES = np.eye(MAX_DICE, MAX_DICE + 1, 1)
_SAME_FACE = np.eye(len(FACES), dtype=int)
# By face, and by whether 1s are wild.
_BACKED_BY_ONES = np.outer(FACES > 0, (0, 1))
_PARTS = np.where(_BACKED_BY_ONES, WILD, PLAIN)


@dataclass
class Turn:
    """What the seat on turn knows, and the little that follows from it at once."""

    # The rules of this round.
    strict: Each
    loose: Each
    ones_wild: Each
    dudo: Each
    one_die: Each
    exact_call: Each
    show_and_reroll: Each
    # The table. The next and previous seats are known by how many dice they hide.
    seats: Each
    in_play: Each
    lives: Each
    can_regain: Each
    next_hides: Each
    previous_hides: Each
    # By face: this seat's hidden dice, and everybody's shown ones.
    cup: Array
    shown: Array
    # The bids, newest first and then counts of 0, so there is always one.
    counts: Array
    faces: Array
    bids_made: Each
    bidder_showed: Each
    # What is legal. A face that cannot be bid has a `highest` count of 0.
    lowest: Array
    highest: Array
    may_call: Each
    may_call_exact: Each
    may_show: Each

    def __post_init__(self) -> None:
        # Dice under this seat's cup, under all the cups, and under its rivals'.
        self.hides = np.add.reduce(self.cup)
        self.hidden = self.in_play - np.add.reduce(self.shown)
        self.unseen = self.hidden - self.hides
        # The rest is by face.
        self.backed_by_ones = _BACKED_BY_ONES.take(self.ones_wild, 1)
        self.parts = _PARTS.take(self.ones_wild, 1)
        self.matches = self.cup + self.cup[0] * self.backed_by_ones
        self.shown_matches = self.shown + self.shown[0] * self.backed_by_ones
        self.known = self.matches + self.shown_matches
        # The matches that someone who saw no cup would expect.
        self.mean = self.shown_matches + self.hidden / PARTS * self.parts
        # 1 for the face of the standing bid.
        self.stands = _SAME_FACE.take(self.faces[0], 1) * (self.counts[0] > 0)
        # A seat shows all that it has of a face, but must keep a die back to reroll.
        self.showable = np.minimum(self.cup, self.hides - 1)

    @classmethod
    def seen_in(cls, rules: StandardRules, view: View) -> "Turn":
        me, lives, legal = view.seat, view.lives, view.legal
        # In order of play, with negative numbers for the seats that come after this one.
        rivals = [seat for seat in range(me + 1 - len(lives), me) if lives[seat]]
        lowest, highest = np.zeros(len(FACES), int), np.zeros(len(FACES), int)
        for row in legal.bids:
            lowest[row.face - 1], highest[row.face - 1] = row.min_count, row.max_count
        said = view.bids[-REMEMBERED_BIDS:][::-1]
        return cls(
            strict=rules.ladder == "strict",
            loose=rules.ladder == "loose",
            ones_wild=view.ones_wild,
            dudo=view.ones_wild and rules.ones == "dudo",
            one_die=view.one_die,
            exact_call=rules.exact_call,
            show_and_reroll=rules.show_and_reroll,
            seats=len(rivals) + 1,
            in_play=view.dice_in_play,
            lives=lives[me],
            can_regain=rules.exact_call and lives[me] < rules.dice,
            next_hides=lives[rivals[0]] - len(view.shown[rivals[0]]),
            previous_hides=lives[rivals[-1]] - len(view.shown[rivals[-1]]),
            cup=_by_face(view.dice),
            shown=_by_face(sum(view.shown, ())),
            counts=np.array([bid.count for bid in said] + [0]),
            faces=np.array([bid.face - 1 for bid in said] + [0]),
            bids_made=len(said),
            bidder_showed=bool(view.bids and view.bids[-1].rerolled),
            lowest=lowest,
            highest=highest,
            may_call="liar" in legal.calls,
            may_call_exact="exact" in legal.calls,
            may_show=bool(legal.shows),
        )

    def of_standing(self, by_face: Array) -> Array:
        """The value for the face of the standing bid, and 0 for an opener."""
        value: Array = np.vecdot(by_face.T, self.stands.T)
        return value


def policy(network: Network, rules: StandardRules, view: View) -> Policy:
    turn = Turn.seen_in(rules, view)
    question, counts = ask(turn)
    weights = network.answer(question, RARE)

    def move(kind: int, row: int) -> Move:
        if kind < COUNTS:
            return Bid(counts.item(kind, row), row + 1)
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
    holds = AT_LEAST[turn.unseen, turn.parts, counts - turn.known] * legal

    # Counts are measured in `spread`, so that they mean the same at tables of any size.
    standing, spread = turn.counts[0], turn.in_play**0.5
    need = standing - turn.of_standing(turn.known)
    standing_parts = turn.of_standing(turn.parts)
    standing_holds = AT_LEAST[turn.unseen, standing_parts, need]
    has_spare = AT_LEAST[turn.unseen, standing_parts, need + 1]
    is_exact = (standing_holds - has_spare) * turn.may_call_exact
    not_shown, shows = first - turn.shown_matches, turn.showable * turn.may_show

    # The divisors only keep each input near 1.
    about_each_face = {
        "which face it is": np.multiply.outer(_SAME_FACE, turn.seats > 0),
        "it is the standing face": turn.stands,
        "it can be bid": may_bid,
        "chance that each count holds": holds,
        "chance of the first count, to someone who sees no cup": (
            AT_LEAST[turn.hidden, turn.parts, not_shown]
        ),
        "chance of the first count after showing": (
            AT_LEAST[turn.hidden - shows, turn.parts, not_shown - shows] * turn.may_show
        ),
        "the first count is certain": first <= turn.known,
        "the first count over the mean": (first - turn.mean) / spread * may_bid,
        "it takes a higher count": turn.lowest > standing,
        "own matches": turn.matches / 2,
        "no match": turn.matches == 0,
        "no face has more matches": turn.matches == np.maximum.reduce(turn.matches),
        "shown matches": turn.shown_matches / 2,
        "what was said of it": _said(turn, spread),
    }
    about_the_table = {
        "strict ladder": turn.strict,
        "loose ladder": turn.loose,
        "plain 1s": 1 - turn.ones_wild,
        "dudo 1s": turn.dudo,
        "one-die round": turn.one_die,
        "exact calls": turn.exact_call,
        "show and reroll": turn.show_and_reroll,
        "two seats": turn.seats == MIN_SEATS,
        "seats": turn.seats / 4,
        "dice in play": turn.in_play / 15,
        "own lives": turn.lives / 5,
        "a die to regain": turn.can_regain,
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
    }

    offered = np.zeros((KINDS, *first.shape), bool)
    # A bid that cannot be true is kept for when there is no sound one.
    offered[:COUNTS] = legal & ((holds > 0) | (np.maximum.reduce(holds[0]) < 0.5))
    offered[SHOW] = shows
    offered[EXACT] = turn.stands * (is_exact > LONG_SHOT)
    # It always calls a bid that cannot be true, and a proven one only if nothing else is left.
    offered &= (standing_holds > 0) | (turn.may_call == 0)
    offered[LIAR] = turn.stands * (turn.may_call & ((need > 0) | ~offered.any(axis=(0, 1))))
    rows, table = stack(about_each_face, first.shape), stack(about_the_table, need.shape)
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
# The input for a bid that skipped no count, one, two, or more.
_JUMPS = np.arange(4) / 2


def _said(turn: Turn, spread: Each) -> Array:
    """By voice and face: how often it was bid, how boldly, and by what jumps."""
    counts, faces, turns = turn.counts[:-1], turn.faces[:-1], turn.counts[0].size
    # A Dudo bid on 1s is as high as twice as many of another face.
    heights = turn.counts << ((turn.faces == 0) & turn.dudo)
    # Unless it named a higher face, a bid had to add one to the count.
    jumps = heights[:-1] - heights[1:] - (faces <= turn.faces[1:])
    # Each bid's place in a flattened array by face and turn.
    face_cells = faces * turns + np.arange(turns)
    made = counts > 0
    measures = (
        made,
        made * (counts - turn.mean.take(face_cells)) / spread,
        _JUMPS.take(jumps * (heights[1:] > 0), mode="clip"),
    )
    # And in one by voice too, so that `bincount` adds up each voice's bids of each face.
    cells = (_VOICES[: len(counts), turn.seats] * turn.mean.size + face_cells).ravel()
    totals = [np.bincount(cells, each.ravel(), _VOICE_COUNT * turn.mean.size) for each in measures]
    return np.concatenate(totals).reshape(-1, *turn.mean.shape)
