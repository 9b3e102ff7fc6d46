"""What the reveals have shown of each seat's play. Everybody at the table could keep these counts.

A bid is **candid** if it names the cup's commonest face, 1s aside, and a **bluff** if the cup has
fewer matches than a cup averages. It is a **long shot** to a seat if it needs over half a match
more than the other cups average.

A claim is candid if it names the very hand, a bluff if it is false, and a long shot from three of
a kind up.
"""

from games.engine import hands, standard
from games.engine.dice import FACES
from games.engine.events import Reveal
from games.engine.rules import StandardRules
from games.engine.state import Reputation, Round, Table

# Only the last bids of a round count, so that one long round cannot outweigh the rest.
BIDS_COUNTED = 8
LONG_SHOT_RANK = hands.rank("three_of_a_kind", (1,))

# Places in a `Reputation`. Add 1 to an answer for a long shot.
REVEALED, CANDID, BLUFFS, LONG_SHOTS, RAISED, _, CALLED, _ = range(len(Reputation._fields))

# By seat, and place in its `Reputation`.
_Counts = list[list[int]]


def after(table: Table, caller: int, reveal: Reveal) -> tuple[Reputation, ...]:
    """Once the round in progress is counted."""
    if not table.reputations:
        return ()
    counts = list(map(list, table.reputations))
    if isinstance(table.rules, StandardRules):
        _count_bids(counts, table.rules, table.round, caller, reveal)
    else:
        _count_claims(counts, table.round, caller, reveal)
    return tuple(map(Reputation._make, counts))


def _count_bids(
    counts: _Counts, rules: StandardRules, round: Round, caller: int, reveal: Reveal
) -> None:
    cups = {hand.seat: hand.dice for hand in reveal.hands}
    in_play = sum(map(len, cups.values()))
    ones_wild = standard.ones_in(rules, round.one_die) != "plain"
    answerer, answer = caller, CALLED
    for bid in reversed(round.bids[-BIDS_COUNTED:]):
        face, wild = bid.face, ones_wild and not bid.pure
        cup, next_cup, bidders = cups[bid.seat], cups[answerer], counts[bid.seat]
        held = standard.matches(cup, face, wild, rules.bonus_hands)
        next_held = standard.matches(next_cup, face, wild, rules.bonus_hands)
        sides = 2 if wild and face != 1 else 1
        bidders[REVEALED] += 1
        bidders[CANDID] += cup.count(face) >= max(map(cup.count, FACES[1:]))
        bidders[BLUFFS] += len(FACES) * held < sides * len(cup)
        bidders[LONG_SHOTS] += is_long_shot(bid.count - held, in_play - len(cup), sides)
        long_shot = is_long_shot(bid.count - next_held, in_play - len(next_cup), sides)
        counts[answerer][answer + long_shot] += 1
        answerer, answer = bid.seat, RAISED


def is_long_shot(need: int, unseen: int, sides: int) -> bool:
    """`sides` of a die match. The average is in sixths, so that it compares exactly."""
    return 6 * need > sides * unseen + 3


def _count_claims(counts: _Counts, round: Round, caller: int, reveal: Reveal) -> None:
    answerer, answer = caller, CALLED
    for claim in reversed(round.claims):
        counts[answerer][answer + (hands.rank(claim.hand, claim.faces) >= LONG_SHOT_RANK)] += 1
        answerer, answer = claim.seat, RAISED

    # Only the last claim's cup is lifted.
    last, (lifted,) = round.claims[-1], reveal.hands
    claimants, claimed = counts[last.seat], hands.rank(last.hand, last.faces)
    claimants[REVEALED] += 1
    claimants[CANDID] += claimed == hands.best_rank(lifted.dice)
    claimants[BLUFFS] += not reveal.holds
    claimants[LONG_SHOTS] += claimed >= LONG_SHOT_RANK
