"""Why a move is not in `legal`, in words a player can act on.

Nothing here decides legality. It only explains a refusal that has already been made.
"""

from typing import Literal

from games.engine import ladder, poker, standard, words
from games.engine.moves import Bid, Call, Claim, Legal, Look, Move, Reroll, Show
from games.engine.rules import OneSetRules, StandardRules
from games.engine.state import SeatBid, Table

Reason = Literal[
    "not_in_these_rules",
    "not_a_raise",
    "no_raise_left",
    "too_many_dice",
    "ones_are_wild",
    "cannot_open_on_ones",
    "face_locked",
    "must_open",
    "must_bid",
    "must_claim",
    "must_look",
    "exact_closed",
    "dice_not_held",
    "nothing_to_reroll",
]


class IllegalMove(Exception):
    def __init__(self, reason: Reason, detail: str) -> None:
        super().__init__(detail)
        self.reason = reason
        self.detail = detail


def refusal(table: Table, legal: Legal, move: Move) -> IllegalMove:
    rules = table.rules
    if isinstance(rules, StandardRules):
        match move:
            case Bid():
                return _bid(rules, table, legal, move)
            case Call():
                return _call(rules, table, move)
            case Show():
                return _show(rules, table, legal, move)
        return IllegalMove("not_in_these_rules", "This game is played with bids: bid, or call.")
    if isinstance(move, Bid | Show) or move == Call("exact"):
        return IllegalMove(
            "not_in_these_rules", "This is a poker game: claim a hand, or call liar."
        )
    return _poker(table, legal, move)


def _bid(rules: StandardRules, table: Table, legal: Legal, move: Bid) -> IllegalMove:
    if not legal.bids:
        return _no_raise_left(table)
    round, in_play = table.round, sum(table.lives)
    ones = standard.ones_in(rules, round)

    reason: Reason
    if move.count > in_play:
        reason, rule = "too_many_dice", f"Only {words.number(in_play)} dice are in play."
    elif move.face == 1 and ones == "wild":
        reason, rule = "ones_are_wild", "1s are wild at this table, so nobody bids on them."
    elif not round.bids:
        reason, rule = "cannot_open_on_ones", "Only a seat with a single die may open on 1s."
    elif standard.face_is_locked(table):
        face = round.bids[-1].face
        reason = "not_a_raise" if move.face == face else "face_locked"
        rule = f"In a one-die round you may only raise the count of {face}s."
    else:
        standing = round.bids[-1]
        ways = words.either(_ways_to_raise(rules, table, legal, standing))
        reason = "not_a_raise"
        rule = f"After {words.bid(standing.count, standing.face)} you need {ways}."

    lowest = ladder.lowest(legal.bids, rules.ladder, ones)
    kind = "raise" if round.bids else "bid"
    advice = f"The lowest {kind} is {words.bid(lowest.min_count, lowest.face)}."
    return IllegalMove(reason, f"{rule} {advice}")


def _ways_to_raise(
    rules: StandardRules, table: Table, legal: Legal, standing: SeatBid
) -> list[str]:
    least = {row.face: words.number(row.min_count) for row in legal.bids}
    dudo = standard.ones_in(rules, table.round) == "dudo"
    face, from_ones = standing.face, dudo and standing.face == 1

    ways = []
    if face in least:
        any_face = rules.ladder == "common" and not from_ones
        ways.append(f"{least[face]} of any face" if any_face else f"{least[face]} or more {face}s")
    if face + 1 in least:
        same = least[face + 1]
        how_many = {"common": same, "strict": f"exactly {same}", "loose": "any count"}[rules.ladder]
        ways.append(f"{same} of another face" if from_ones else f"{how_many} of a higher face")
    if dudo and not from_ones:
        ways.append(f"{least[1]} or more 1s")
    return ways


def _call(rules: StandardRules, table: Table, move: Call) -> IllegalMove:
    if move.type == "exact" and not rules.exact_call:
        return IllegalMove("not_in_these_rules", "This table has no exact call.")
    if not table.round.bids:
        return IllegalMove("must_open", "There is no bid to call yet. Open with a bid.")
    if table.round.rerolled:
        return IllegalMove("must_bid", "You have shown dice, so you must bid.")
    if table.round.number > standard.LAST_EXACT_ROUND:
        return IllegalMove(
            "exact_closed", f"Exact cannot be called after round {standard.LAST_EXACT_ROUND}."
        )
    return IllegalMove(
        "exact_closed", "Exact can be called only while more than half of the dice are in play."
    )


def _show(rules: StandardRules, table: Table, legal: Legal, move: Show) -> IllegalMove:
    round = table.round
    if not rules.show_and_reroll:
        return IllegalMove("not_in_these_rules", "This table does not show and reroll.")
    if round.rerolled:
        return IllegalMove("must_bid", "You have shown once this turn, so you must bid.")
    if not legal.bids:
        return _no_raise_left(table)
    if round.hidden[round.turn].count(move.face) < move.count:
        held = words.bid(move.count, move.face)
        return IllegalMove("dice_not_held", f"You do not have {held} among your hidden dice.")
    return IllegalMove("nothing_to_reroll", "Keep at least one hidden die back to reroll.")


def _no_raise_left(table: Table) -> IllegalMove:
    standing = words.bid(table.round.bids[-1].count, table.round.bids[-1].face)
    return IllegalMove("no_raise_left", f"You have no raise left after {standing}, so call.")


def _poker(table: Table, legal: Legal, move: Call | Claim | Look | Reroll) -> IllegalMove:
    round = table.round
    if isinstance(move, Look) and not isinstance(table.rules, OneSetRules):
        return IllegalMove("not_in_these_rules", "In a duel you always see your own dice.")
    if not round.claims:
        return IllegalMove("must_open", "Nothing is claimed yet. Open with a claim.")
    if not (legal.claims or legal.look):
        return IllegalMove("no_raise_left", "Nothing beats five 6s, so call liar.")
    if poker.must_look(table):
        return IllegalMove("must_look", "Look under the cup first, or call liar unseen.")
    if isinstance(move, Claim):
        standing, lowest = round.claims[-1], legal.claims[0]
        return IllegalMove(
            "not_a_raise",
            f"After {words.hand(standing.hand, standing.faces)} you need a higher hand. "
            f"The lowest raise is {words.hand(lowest.hand, lowest.faces)}.",
        )
    done = "rerolled" if round.rerolled else "looked"
    return IllegalMove("must_claim", f"You have {done}, so you must claim a higher hand.")
