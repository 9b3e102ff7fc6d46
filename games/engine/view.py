"""What one seat knows. Computer players, hints and the API are all built on this alone."""

from msgspec import Struct

from games.engine import poker, standard
from games.engine.dice import Faces
from games.engine.moves import CallType, Legal
from games.engine.rules import Ones, OneSetRules, Rules, StandardRules
from games.engine.state import Reputation, SeatBid, SeatClaim, Table
from games.engine.table import dice_counts, legal, out_of_turn_calls


class View(Struct, frozen=True):
    rules: Rules
    seat: int
    # The hidden dice that this seat may see now.
    dice: Faces
    # In `one_set`, the cup as this seat last saw it this round. Otherwise the same as `dice`.
    last_seen: Faces
    lives: tuple[int, ...]
    dice_counts: tuple[int, ...]
    shown: tuple[Faces, ...]
    round: int
    dice_in_play: int
    # In this round's bids, bar those that are pure.
    ones_wild: bool
    one_die: bool
    bids: tuple[SeatBid, ...]
    claims: tuple[SeatClaim, ...]
    # How many dice the seat on turn has rerolled this turn.
    rerolled: int
    legal: Legal
    out_of_turn_calls: tuple[CallType, ...]
    reputations: tuple[Reputation, ...] = ()

    @property
    def ones(self) -> Ones:
        """What 1s are in this round."""
        return _ones(self.rules, self.one_die)

    @property
    def exact_is_open(self) -> bool:
        """In this round. An opener has no call yet, so `legal` does not tell."""
        rules = self.rules
        return isinstance(rules, StandardRules) and standard.exact_is_open(
            rules, self.lives, self.round, self.one_die
        )

    @property
    def rivals(self) -> list[int]:
        """Those still in, in order of play. The seats after this one have negative numbers."""
        lives = self.lives
        return [seat for seat in range(self.seat + 1 - len(lives), self.seat) if lives[seat]]

    @property
    def bonus_hands(self) -> bool:
        return isinstance(self.rules, StandardRules) and self.rules.bonus_hands

    def face_is_locked(self, seat: int) -> bool:
        rules = self.rules
        return isinstance(rules, StandardRules) and standard.face_is_locked(
            rules, self.one_die, self.dice_counts[seat]
        )

    def most_lost(self, seat: int) -> int:
        """The most lives that a call of liar can cost that seat."""
        rules = self.rules
        return (
            standard.most_lost(rules, self.lives[seat]) if isinstance(rules, StandardRules) else 1
        )


def view(table: Table, seat: int) -> View:
    """The round in progress, from one seat."""
    rules, round, counts = table.rules, table.round, dice_counts(table)
    return View(
        rules=rules,
        seat=seat,
        dice=round.hidden[seat] if _sees_dice(table, seat) else (),
        last_seen=round.hidden[seat],
        lives=table.lives,
        dice_counts=counts,
        shown=round.shown,
        round=round.number,
        dice_in_play=sum(counts),
        ones_wild=_ones(rules, round.one_die) != "plain",
        one_die=round.one_die,
        bids=round.bids,
        claims=round.claims,
        rerolled=round.rerolled,
        legal=legal(table, seat),
        out_of_turn_calls=out_of_turn_calls(table, seat),
        reputations=table.reputations,
    )


def _ones(rules: Rules, one_die: bool) -> Ones:
    return standard.ones_in(rules, one_die) if isinstance(rules, StandardRules) else "plain"


def _sees_dice(table: Table, seat: int) -> bool:
    if isinstance(table.rules, OneSetRules):
        return seat == table.round.turn and not poker.must_look(table)
    return True
