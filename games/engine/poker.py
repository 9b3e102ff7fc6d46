"""The two poker games: claims about a hand of five dice."""

from msgspec.structs import replace

from games.engine import hands
from games.engine.dice import Dice
from games.engine.events import ClaimMade, Looked, Rerolled, Reveal, RevealedHand
from games.engine.moves import Claim, Legal, Reroll
from games.engine.rules import OneSetRules
from games.engine.state import Round, SeatClaim, Table, with_seat


def must_look(table: Table) -> bool:
    """Whether the seat on turn has been passed the table's one cup and not yet lifted it."""
    round = table.round
    return isinstance(table.rules, OneSetRules) and bool(round.claims) and not round.looked


def legal(table: Table) -> Legal:
    round = table.round
    if not round.claims:
        return Legal(claims=hands.HANDS)
    standing = round.claims[-1]
    higher = hands.HANDS[hands.rank(standing.hand, standing.faces) + 1 :]
    if not higher:
        return Legal(calls=("liar",))
    if must_look(table):
        return Legal(calls=("liar",), look=True)
    if round.rerolled:
        return Legal(claims=higher)
    return Legal(calls=() if round.looked else ("liar",), claims=higher, reroll=True)


def claim(table: Table, move: Claim) -> tuple[Round, ClaimMade]:
    round, seat, named = table.round, table.round.turn, move.named
    claims = (*round.claims, SeatClaim(seat, named.hand, named.faces, round.rerolled))
    round = replace(round, claims=claims, turn=table.seat_after(seat), rerolled=0, looked=False)
    return round, ClaimMade(seat, named.hand, named.faces)


def look(round: Round) -> tuple[Round, Looked]:
    seat, cup = round.turn, round.hidden[round.claims[-1].seat]
    return replace(round, hidden=with_seat(round.hidden, seat, cup), looked=True), Looked(seat, cup)


def reroll(round: Round, move: Reroll, dice: Dice) -> tuple[Round, Rerolled]:
    seat, rolls, positions = round.turn, round.rolls + 1, tuple(sorted(move.positions))
    fresh = dict(zip(positions, dice.roll(round.number, seat, rolls, positions), strict=True))
    cup = tuple(fresh.get(position, die) for position, die in enumerate(round.hidden[seat]))
    hidden = with_seat(round.hidden, seat, cup)
    round = replace(round, hidden=hidden, rolls=rolls, rerolled=len(positions))
    return round, Rerolled(seat, len(positions), positions, cup)


def reveal(round: Round, caller: int) -> Reveal:
    standing = round.claims[-1]
    cup = round.hidden[standing.seat]
    holds = hands.best_rank(cup) >= hands.rank(standing.hand, standing.faces)
    loser = caller if holds else standing.seat
    return Reveal(
        hands=(RevealedHand(standing.seat, cup, matches=None),),
        matches=None,
        holds=holds,
        loser=loser,
        gainer=None,
        losses=with_seat((0,) * len(round.hidden), loser, 1),
    )
