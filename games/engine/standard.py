"""The standard game: bids on a count and a face."""

from msgspec.structs import replace

from games.engine import ladder
from games.engine.dice import Dice, Faces
from games.engine.events import BidMade, DiceShown, Reveal, RevealedHand
from games.engine.moves import Bid, BidRange, CallType, Legal, Show, ShowRange
from games.engine.rules import Ones, StandardRules
from games.engine.state import Round, SeatBid, Table, with_seat

# A right exact call can cost nobody a die, so without a last round a game might never end.
LAST_EXACT_ROUND = 100


def ones_in(rules: StandardRules, round: Round) -> Ones:
    return "plain" if round.one_die else rules.ones


def matches(dice: Faces, face: int, ones_wild: bool) -> int:
    return dice.count(face) + (dice.count(1) if ones_wild and face != 1 else 0)


def face_is_locked(table: Table) -> bool:
    return table.round.one_die and table.lives[table.round.turn] > 1


def legal(rules: StandardRules, table: Table) -> Legal:
    round = table.round
    bids = _bids(rules, table)
    if round.rerolled:
        return Legal(bids=bids)

    calls: tuple[CallType, ...] = ()
    if round.bids:
        calls = ("liar", "exact") if _exact_is_open(rules, table) else ("liar",)
    shows = _shows(round.hidden[round.turn]) if rules.show_and_reroll and bids else ()
    return Legal(bids=bids, calls=calls, shows=shows)


def _bids(rules: StandardRules, table: Table) -> tuple[BidRange, ...]:
    round, in_play = table.round, sum(table.lives)
    ones = ones_in(rules, round)
    if not round.bids:
        return ladder.openings(ones, in_play, table.lives[round.turn] == 1)
    standing = round.bids[-1]
    raises = ladder.raises(rules.ladder, ones, in_play, standing.count, standing.face)
    if face_is_locked(table):
        return tuple(row for row in raises if row.face == standing.face)
    return raises


def _exact_is_open(rules: StandardRules, table: Table) -> bool:
    return (
        rules.exact_call
        and 2 * sum(table.lives) > rules.dice * len(table.lives)
        and table.round.number <= LAST_EXACT_ROUND
    )


def _shows(hidden: Faces) -> tuple[ShowRange, ...]:
    most = len(hidden) - 1
    return tuple(ShowRange(f, min(hidden.count(f), most)) for f in sorted(set(hidden)) if most)


def bid(table: Table, move: Bid) -> tuple[Round, BidMade]:
    round, seat = table.round, table.round.turn
    bids = (*round.bids, SeatBid(seat, move.count, move.face, round.rerolled))
    round = replace(round, bids=bids, turn=table.seat_after(seat), rerolled=0)
    return round, BidMade(seat, move.count, move.face)


def show(round: Round, move: Show, dice: Dice) -> tuple[Round, DiceShown]:
    seat, rolls = round.turn, round.rolls + 1
    fresh = dice.roll(round.number, seat, rolls, range(len(round.hidden[seat]) - move.count))
    round = replace(
        round,
        hidden=with_seat(round.hidden, seat, fresh),
        shown=with_seat(round.shown, seat, round.shown[seat] + (move.face,) * move.count),
        rolls=rolls,
        rerolled=len(fresh),
    )
    return round, DiceShown(seat, move.count, move.face, fresh)


def reveal(rules: StandardRules, table: Table, call: CallType) -> Reveal:
    round, caller = table.round, table.round.turn
    standing, wild = round.bids[-1], ones_in(rules, round) != "plain"
    cups = {seat: round.shown[seat] + round.hidden[seat] for seat in table.seats_in}
    found = {seat: matches(cup, standing.face, wild) for seat, cup in cups.items()}
    total = sum(found.values())
    holds = total >= standing.count

    loser = gainer = None
    if call == "liar":
        loser = caller if holds else standing.seat
    elif total != standing.count:
        loser = caller
    elif table.lives[caller] < rules.dice:
        gainer = caller
    hands = tuple(RevealedHand(seat, cups[seat], found[seat]) for seat in cups)
    return Reveal(hands, total, holds, loser, gainer)
