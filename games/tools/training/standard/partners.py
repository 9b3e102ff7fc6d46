"""How the sparring partners play the standard game."""

import numpy as np

from games.bots.master.network import Array
from games.bots.master.standard import AT_LEAST, EXACT, LIAR, SHOW, Turn
from games.bots.standard.odds import PARTS, WILD
from games.tools.training.partners import Habits, Partners
from games.tools.training.standard.rounds import BID, StandardRounds

_DECIDED = dict.fromkeys(("weighs_raise_against_call", "calls_on_a_whim", "springs_traps"), 0.0)
_ALWAYS_CALLS = _DECIDED | {"calls_below": 2, "fancies_exact": 0}
_NEVER_CALLS = _DECIDED | {"calls_below": -1, "fancies_exact": 0}
# The likeliest move by its own cup, with no reading and no bluffing.
_BY_THE_ODDS = (
    _DECIDED
    | dict.fromkeys(("credits_bids", "bids_what_it_holds", "follows_the_face", "raises_least"), 0.0)
    | dict.fromkeys(("wavers", "bluffs", "opens_with_a_bluff"), 0.0)
    | dict.fromkeys(("jumps_to_its_estimate", "jumps_blindly"), 0.0)
    | {"weighs_raise_against_call": 1}
)


class StandardPartners(Partners[StandardRounds]):
    HABITS = {
        # Reading the table
        "credits_bids": (0.55, 0.3, 1.4),
        "counts_repeats": (0.5, 0.2, 1.0),
        "doubts_unbid_faces": (0.4, 0.0, 0.35),
        # Calling
        "calls_below": (1.0, 0.2, 0.55),
        "weighs_raise_against_call": (0.5, 0.6, 1.4),
        "calls_on_a_whim": (0.4, 0.0, 0.12),
        "springs_traps": (0.25, 0.05, 0.3),
        "fancies_exact": (0.8, 0.8, 1.8),
        # Choosing a face
        "bids_what_it_holds": (0.6, 0.0, 0.5),
        "follows_the_face": (0.25, 0.0, 0.45),
        "raises_least": (0.2, 0.0, 0.1),
        "wavers": (0.5, 0.0, 0.1),
        "bluffs": (0.55, 0.05, 0.55),
        "opens_with_a_bluff": (0.25, 0.4, 1.2),
        "bluffs_its_worst_face": (0.5, 1.0, 1.0),
        # Choosing a count
        "opens_high": (0.65, 0.7, 2.0),
        "jumps_to_its_estimate": (0.3, 0.3, 1.4),
        "jumps_blindly": (0.2, 0.1, 0.7),
        "ignores_its_cup": (0.3, 1.0, 1.0),
        "holds_back": (1.0, -0.5, 1.5),
        # Showing
        "minds_showing": (0.7, 0.0, 0.25),
    }
    EXTREMES = [
        (0.16, _BY_THE_ODDS | {"opens_high": 1, "ignores_its_cup": 1, "holds_back": 1}),
        (0.04, _BY_THE_ODDS),
        (0.02, _ALWAYS_CALLS),
        (0.02, _BY_THE_ODDS | _ALWAYS_CALLS),
        (0.01, _NEVER_CALLS),
        (0.01, _BY_THE_ODDS | _NEVER_CALLS | {"raises_least": 1}),
    ]

    def play(self, which: Array) -> None:
        self.rounds.play(which, *self.moves(which))

    def moves(self, which: Array) -> tuple[Array, Array, Array]:
        """The kind, count and row of each move."""
        turn, habit, each = self.rounds.turn(which), self.habits(which), np.arange(len(which))
        rivals_bids = self.rounds.times_bid.take(which, 2)
        own_bids = rivals_bids[:, self.rounds.on_turn[which], each][turn.rows.face]
        rivals_bids[:, self.rounds.on_turn[which], each] = 0
        parts = self._read(turn, habit, rivals_bids, self.rounds.hides.take(which, 1))
        may_bid = turn.highest > 0
        raise_holds = AT_LEAST[turn.unseen, parts, turn.lowest - turn.known] * may_bid

        # The bid that it would make.
        face, bluffing = self._face(turn, habit, raise_holds, own_bids.sum(axis=0) > 0)
        estimate = np.where(
            bluffing | self.does(habit["ignores_its_cup"]),
            turn.mean[face, each] + bluffing / 2,
            (turn.known + turn.unseen * parts / PARTS)[face, each],
        )
        count = self._count(turn, habit, estimate)
        count = count.clip(turn.lowest[face, each], turn.highest[face, each])
        count += self.does(habit["jumps_blindly"]) * self.rng.geometric(0.65, len(each))
        count = np.minimum(count, turn.highest[face, each])

        # It shows first if that makes a raise enough safer.
        shown_face, holds_after = self._show(turn, parts)
        best_raise = raise_holds.max(axis=0)
        shows = turn.may_show & (holds_after > best_raise + habit["minds_showing"] + 0.01)
        best_raise = np.where(shows, holds_after, best_raise)

        # It calls liar if the standing bid's chance is under its bar.
        need = turn.counts[0] - turn.of_standing(turn.known)
        holds, has_spare = AT_LEAST[turn.unseen, turn.of_standing(parts), [need, need + 1]]
        weighs = habit["weighs_raise_against_call"].clip(max=1)
        bar = (1 - weighs) * habit["calls_below"] + weighs * (1 - best_raise)
        trapped = (turn.of_standing(own_bids) > 0) & (turn.of_standing(turn.matches) <= 1)
        bar += habit["springs_traps"] * trapped
        bar += habit["calls_on_a_whim"] * self.rng.normal(size=len(each))
        liar = turn.may_call & (holds < bar) & (need > 0) | ~may_bid.any(axis=0)
        exact = habit["fancies_exact"] * (holds - has_spare) > np.maximum(1 - holds, best_raise)

        kind = np.select([exact & turn.may_call_exact, liar, shows], [EXACT, LIAR, SHOW], BID)
        count = np.where(shows, turn.showable[shown_face, each], count)
        return kind, count, np.where(shows, shown_face, face)

    def _read(self, turn: Turn, habit: Habits, times_bid: Array, hides: Array) -> Array:
        """The chance in `PARTS` that an unseen die matches each row, given the rivals' bids."""
        said = np.minimum(times_bid, 1 + habit["counts_repeats"])
        silent = times_bid.any(axis=0) & (times_bid == 0)
        said -= silent * habit["doubts_unbid_faces"]
        # The extra matches that the bids suggest, which are more from a bigger cup.
        extra = (said * np.sqrt(hides, dtype=np.float32)).sum(axis=1)[turn.rows.face] / 2
        parts = turn.parts + PARTS * habit["credits_bids"] * extra / turn.unseen
        read: Array = np.rint(parts.clip(2, 20)).astype(int)
        return read

    def _face(
        self, turn: Turn, habit: Habits, raise_holds: Array, has_bid: Array
    ) -> tuple[Array, Array]:
        """A row for each round, and whether it is a bluff."""
        luck = self.rng.gumbel(size=raise_holds.shape)
        # A face that 1s do not back is twice as hard to find.
        heights = turn.lowest * WILD // turn.parts
        appeal = raise_holds + (habit["bids_what_it_holds"] + 0.002) * turn.known
        appeal += habit["follows_the_face"] * turn.stands
        appeal -= habit["raises_least"] * (5 * heights + turn.rows.face[:, None])
        appeal += (habit["wavers"] + 1e-5) * luck
        bluffing = self.does(habit["bluffs"]) | ~has_bid & self.does(habit["opens_with_a_bluff"])
        # A bluff keeps to the faces that cost about as little as any.
        over = np.where(turn.highest > 0, turn.lowest - turn.mean, np.inf)
        dear = over > over.min(axis=0).clip(0) + 1.5
        cheek = luck - 3 * habit["bluffs_its_worst_face"] * turn.matches - 30 * dear
        appeal = np.where(bluffing, cheek, appeal)
        return np.where(turn.highest > 0, appeal, -np.inf).argmax(axis=0), bluffing

    def _count(self, turn: Turn, habit: Habits, estimate: Array) -> Array:
        """The count that it would like to name, or 0 for the lowest."""
        opening = turn.counts[0] == 0
        jumps = self.does(np.where(opening, habit["opens_high"], habit["jumps_to_its_estimate"]))
        count: Array = jumps * np.rint(estimate - habit["holds_back"]).astype(int)
        return count

    def _show(self, turn: Turn, parts: Array) -> tuple[Array, Array]:
        """The best face to show, and the chance that the safest raise holds afterwards."""
        wilds = turn.showable[0] * turn.backed_by_ones
        kept = np.maximum(turn.showable, wilds)
        need = turn.lowest - turn.shown_matches - kept
        # The rivals' dice are as it reads them, and those that it rerolls are fresh.
        blend = (parts * turn.unseen + turn.parts * (turn.hides - kept)) // (turn.hidden - kept)
        holds = AT_LEAST[turn.hidden - kept, blend, need] * (kept > 0) * (turn.highest > 0)
        face, each = holds.argmax(axis=0), np.arange(holds.shape[1])
        # It shows its 1s, which are face 0, if it has as many of those.
        return face * (wilds < turn.showable)[face, each], holds[face, each]
