"""The standard game: bids on a count and a face."""

from msgspec.structs import replace

from games.engine import ladder
from games.engine.dice import Dice, Faces
from games.engine.events import BidMade, DiceShown, Reveal, RevealedHand
from games.engine.hands import HAND_SIZE
from games.engine.ladder import Rows
from games.engine.moves import Bid, CallType, Legal, Show, ShowRange
from games.engine.rules import Ones, StandardRules
from games.engine.state import Round, SeatBid, Table, with_seat

# A right exact call can cost nobody a die, so without a last round a game might never end.
LAST_EXACT_ROUND = 100
# The fewest seats in for palifico, and for an exact call under `three_seats`.
MORE_THAN_A_DUEL = 3


def ones_in(rules: StandardRules, one_die: bool) -> Ones:
    """What 1s are in a round."""
    return "plain" if one_die else rules.ones


def matches(cup: Faces, face: int, ones_wild: bool, bonus_hands: bool = False) -> int:
    """What one cup adds to a bid on `face`."""
    shown = cup.count(face)
    found = shown + (cup.count(1) if ones_wild and face != 1 else 0)
    if not bonus_hands:
        return found
    if found == HAND_SIZE:
        return found + (2 if shown == HAND_SIZE else 1)
    return 0 if len(set(cup)) == HAND_SIZE else found


def dice_counts(rules: StandardRules, lives: tuple[int, ...]) -> tuple[int, ...]:
    """By seat."""
    return tuple(rules.dice if left else 0 for left in lives) if rules.life_counters else lives


def most_lost(rules: StandardRules, lives: int) -> int:
    """The most that one call of liar can cost a seat with this many lives."""
    return lives if rules.loss == "difference" else 1


def face_is_locked(rules: StandardRules, one_die: bool, dice: int) -> bool:
    """Whether a seat with this many dice may only raise the count."""
    return one_die and (dice > 1 or rules.palifico)


def opens_one_die_round(rules: StandardRules, table: Table, loser: int) -> bool:
    """Whether the seat that has just lost a call does."""
    return (
        rules.one_die_round
        and table.lives[loser] == 1
        and loser not in table.had_one_die_round
        and not (rules.palifico and len(table.seats_in) < MORE_THAN_A_DUEL)
    )


def exact_is_open(rules: StandardRules, lives: tuple[int, ...], round: int, one_die: bool) -> bool:
    """Whether the bids of this round may be called exact."""
    if not rules.exact_call or round > LAST_EXACT_ROUND or (one_die and rules.palifico):
        return False
    match rules.exact_when:
        case "over_half":
            return 2 * sum(lives) > rules.lives * len(lives)
        case "half":
            return 2 * sum(lives) >= rules.lives * len(lives)
        case "three_seats":
            return len(lives) - lives.count(0) >= MORE_THAN_A_DUEL
        case "always":
            return True


def legal(rules: StandardRules, table: Table) -> Legal:
    round = table.round
    bids, pure_bids = _bids(rules, table)
    if round.rerolled:
        return Legal(bids, pure_bids)

    calls: tuple[CallType, ...] = ()
    if round.bids:
        exact = exact_is_open(rules, table.lives, round.number, round.one_die)
        calls = ("liar", "exact") if exact else ("liar",)
    shows = _shows(round.hidden[round.turn]) if rules.show_and_reroll and bids else ()
    return Legal(bids, pure_bids, calls, shows)


def out_of_turn_calls(rules: StandardRules, table: Table, seat: int) -> tuple[CallType, ...]:
    """For a seat that is not on turn."""
    bids = table.round.bids
    if rules.exact_by == "anyone" and seat in table.seats_in and bids and bids[-1].seat != seat:
        return ("exact",) if "exact" in legal(rules, table).calls else ()
    return ()


def _bids(rules: StandardRules, table: Table) -> tuple[Rows, Rows]:
    """Those that are not pure, and those that are."""
    round, dice = table.round, dice_counts(rules, table.lives)
    ones, in_play = ones_in(rules, round.one_die), sum(dice)
    if not round.bids:
        if rules.pure_bids:
            return ladder.wild_and_pure_openings(in_play, len(table.seats_in))
        return ladder.openings(ones, in_play, dice[round.turn] == 1), ()
    standing = round.bids[-1]
    if rules.pure_bids:
        return ladder.wild_and_pure_raises(in_play, standing.count, standing.face, standing.pure)
    raises = ladder.raises(rules.ladder, ones, in_play, standing.count, standing.face)
    if face_is_locked(rules, round.one_die, dice[round.turn]):
        return tuple(row for row in raises if row.face == standing.face), ()
    return raises, ()


def _shows(hidden: Faces) -> tuple[ShowRange, ...]:
    most = len(hidden) - 1
    return tuple(ShowRange(f, min(hidden.count(f), most)) for f in sorted(set(hidden)) if most)


def bid(table: Table, move: Bid) -> tuple[Round, BidMade]:
    round, seat = table.round, table.round.turn
    bids = (*round.bids, SeatBid(seat, move.count, move.face, round.rerolled, move.pure))
    round = replace(round, bids=bids, turn=table.seat_after(seat), rerolled=0)
    return round, BidMade(seat, move.count, move.face, move.pure)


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


def ones_wild(rules: StandardRules, round: Round) -> bool:
    """In the bid that stands, or with none, in an opening that is not pure."""
    return ones_in(rules, round.one_die) != "plain" and not (round.bids and round.bids[-1].pure)


def reveal(rules: StandardRules, table: Table, caller: int, call: CallType) -> Reveal:
    round, lives = table.round, table.lives
    standing, wild = round.bids[-1], ones_wild(rules, round)
    hands, total = [], 0
    for seat in table.seats_in:
        cup = round.shown[seat] + round.hidden[seat]
        total += (found := matches(cup, standing.face, wild, rules.bonus_hands))
        hands.append(RevealedHand(seat, cup, found))
    spare = total - standing.count

    loser = gainer = None
    losses = [0] * len(lives)
    if call == "liar":
        loser = caller if spare >= 0 else standing.seat
        losses[loser] = min(abs(spare) or 1, most_lost(rules, lives[loser]))
    elif spare:
        loser, losses[caller] = caller, 1
    elif rules.exact_reward == "others_lose":
        losses = [int(left > 0 and seat != caller) for seat, left in enumerate(lives)]
    elif lives[caller] < rules.lives:
        gainer = caller
    return Reveal(tuple(hands), total, spare >= 0, loser, gainer, losses=tuple(losses))
