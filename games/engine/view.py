"""What one seat knows. Computer players, hints and the API are all built on this alone."""

from msgspec import Struct

from games.engine import poker
from games.engine.dice import Faces
from games.engine.moves import NO_MOVES, Legal
from games.engine.rules import OneSetRules, Rules
from games.engine.state import SeatBid, SeatClaim, Table
from games.engine.table import dice_counts, legal, ones_wild


class View(Struct, frozen=True):
    rules: Rules
    seat: int
    # The hidden dice that this seat may see now.
    dice: Faces
    # In `one_set`, the cup as this seat last saw it this round. Otherwise the same as `dice`.
    last_seen: Faces
    lives: tuple[int, ...]
    shown: tuple[Faces, ...]
    round: int
    dice_in_play: int
    ones_wild: bool
    one_die: bool
    bids: tuple[SeatBid, ...]
    claims: tuple[SeatClaim, ...]
    # How many dice the seat on turn has rerolled this turn.
    rerolled: int
    legal: Legal


def view(table: Table, seat: int) -> View:
    """The round in progress, from one seat."""
    round = table.round
    return View(
        rules=table.rules,
        seat=seat,
        dice=round.hidden[seat] if _sees_dice(table, seat) else (),
        last_seen=round.hidden[seat],
        lives=table.lives,
        shown=round.shown,
        round=round.number,
        dice_in_play=sum(dice_counts(table)),
        ones_wild=ones_wild(table),
        one_die=round.one_die,
        bids=round.bids,
        claims=round.claims,
        rerolled=round.rerolled,
        legal=legal(table) if seat == round.turn else NO_MOVES,
    )


def _sees_dice(table: Table, seat: int) -> bool:
    if isinstance(table.rules, OneSetRules):
        return seat == table.round.turn and not poker.must_look(table)
    return True
