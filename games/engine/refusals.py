"""Why a move is not in `legal`, in words a player can act on.

Nothing here decides legality. It only explains a refusal that has already been made.
"""

from typing import Literal

from games.engine import ladder, poker, standard, words
from games.engine.moves import Bid, Call, Claim, Legal, Look, Move, Reroll, Show
from games.engine.rules import Ladder, OneSetRules, StandardRules
from games.engine.state import Round, SeatBid, Table
from games.language import Sentence, plural, say, series, wording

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

# By whether the standing bid is pure, and whether the raise is.
_AFTER = {
    (False, False): wording(
        "After {standing} a wild bid needs a higher count, or the same count of a higher face."
    ),
    (False, True): wording("After {standing} a pure bid needs at least the same count."),
    (True, False): wording("After {standing} a wild bid needs twice the count."),
    (True, True): wording(
        "After {standing} a pure bid needs a higher count, or the same count of a higher face, "
        "with 1s highest."
    ),
}


class IllegalMove(Exception):
    def __init__(self, reason: Reason, detail: Sentence) -> None:
        super().__init__(detail)
        self.reason = reason
        self.detail = detail


class OutOfTurn(Exception):
    def __init__(self) -> None:
        self.detail = say("It is not your turn.")
        super().__init__(self.detail)


def refusal(table: Table, seat: int, legal: Legal, move: Move) -> IllegalMove | OutOfTurn:
    if seat != table.round.turn:
        return OutOfTurn()
    rules = table.rules
    if isinstance(rules, StandardRules):
        match move:
            case Bid():
                return _bid(rules, table, legal, move)
            case Call():
                return _call(rules, table, move)
            case Show():
                return _show(rules, table, legal, move)
        return IllegalMove(
            "not_in_these_rules", say("This game is played with bids: bid, or call.")
        )
    if isinstance(move, Bid | Show) or move == Call("exact"):
        return IllegalMove(
            "not_in_these_rules", say("This is a poker game: claim a hand, or call liar.")
        )
    return _poker(table, legal, move)


def _bid(rules: StandardRules, table: Table, legal: Legal, move: Bid) -> IllegalMove:
    if move.pure and not rules.pure_bids:
        return IllegalMove("not_in_these_rules", say("This table has no pure bids."))
    if not (legal.bids or legal.pure_bids):
        return _no_raise_left(table)
    reason, rule = _broken_rule(rules, table, legal, move)

    # Where bids may be pure, one on 1s was meant to be.
    meant = move.pure or move.face == 1
    pure = meant if legal.rows(meant) else not meant
    row = ladder.lowest(
        legal.rows(pure), rules.ladder, standard.ones_in(rules, table.round.one_die)
    )
    lowest = words.bid(row.min_count, row.face, pure)
    if legal.bids and legal.pure_bids:
        advice = say("The lowest bid of that kind is {lowest}.", lowest=lowest)
    elif table.round.bids:
        advice = say("The lowest raise is {lowest}.", lowest=lowest)
    else:
        advice = say("The lowest bid is {lowest}.", lowest=lowest)
    return IllegalMove(reason, series([rule, advice]))


def _broken_rule(
    rules: StandardRules, table: Table, legal: Legal, move: Bid
) -> tuple[Reason, Sentence]:
    round, dice = table.round, standard.dice_counts(rules, table.lives)
    if move.count > sum(dice):
        return "too_many_dice", plural(
            "Only {dice:words} die is in play.",
            "Only {dice:words} dice are in play.",
            dice=sum(dice),
        )
    if rules.pure_bids:
        if move.face == 1 and not move.pure:
            return "ones_are_wild", say("1s are wild, so only a pure bid may name them.")
        return "not_a_raise", _wild_or_pure_rule(round, legal, move.pure)
    if move.face == 1 and standard.ones_in(rules, round.one_die) == "wild":
        return "ones_are_wild", say("1s are wild at this table, so nobody bids on them.")
    if not round.bids:
        return "cannot_open_on_ones", say("Only a seat with a single die may open on 1s.")
    standing = round.bids[-1]
    if standard.face_is_locked(rules, round.one_die, dice[round.turn]):
        return "not_a_raise" if move.face == standing.face else "face_locked", say(
            "In a one-die round you may only raise the count of {face:plural}.", face=standing.face
        )
    return "not_a_raise", say(
        "After {standing} you need {need}.",
        standing=words.bid(standing.count, standing.face),
        need=words.either(_ways_to_raise(rules, table, legal, standing)),
    )


def _wild_or_pure_rule(round: Round, legal: Legal, pure: bool) -> Sentence:
    if not round.bids:
        least = legal.rows(pure)[0].min_count
        if pure:
            return say("A pure opening needs a count of {least} or more.", least=least)
        return say("A wild opening needs a count of {least} or more.", least=least)
    last = round.bids[-1]
    return _AFTER[last.pure, pure](standing=words.bid(last.count, last.face, last.pure))


def _ways_to_raise(
    rules: StandardRules, table: Table, legal: Legal, standing: SeatBid
) -> list[Sentence]:
    least = {row.face: row.min_count for row in legal.bids}
    dudo = standard.ones_in(rules, table.round.one_die) == "dudo"
    face, from_ones = standing.face, dudo and standing.face == 1

    ways = []
    if face in least and rules.ladder == "common" and not from_ones:
        ways.append(
            plural(
                "{any_face:words} of any face", "{any_face:words} of any face", any_face=least[face]
            )
        )
    elif face in least:
        ways.append(
            plural(
                "{same_face:words} or more {face:plural}",
                "{same_face:words} or more {face:plural}",
                same_face=least[face],
                face=face,
            )
        )
    if face + 1 in least and from_ones:
        ways.append(
            plural(
                "{other_face:words} of another face",
                "{other_face:words} of another face",
                other_face=least[face + 1],
            )
        )
    elif face + 1 in least:
        ways.append(_on_a_higher_face(rules.ladder, least[face + 1]))
    if dudo and not from_ones:
        ways.append(plural("{ones:words} or more 1s", "{ones:words} or more 1s", ones=least[1]))
    return ways


def _on_a_higher_face(steps: Ladder, count: int) -> Sentence:
    if steps == "loose":
        return say("any count of a higher face")
    if steps == "strict":
        return plural(
            "exactly {higher_face:words} of a higher face",
            "exactly {higher_face:words} of a higher face",
            higher_face=count,
        )
    return plural(
        "{higher_face:words} of a higher face",
        "{higher_face:words} of a higher face",
        higher_face=count,
    )


def _call(rules: StandardRules, table: Table, move: Call) -> IllegalMove:
    if move.type == "exact" and not rules.exact_call:
        return IllegalMove("not_in_these_rules", say("This table has no exact call."))
    if not table.round.bids:
        return IllegalMove("must_open", say("There is no bid to call yet. Open with a bid."))
    if table.round.rerolled:
        return IllegalMove("must_bid", say("You have shown dice, so you must bid."))
    if table.round.number > standard.LAST_EXACT_ROUND:
        return IllegalMove(
            "exact_closed",
            say("Exact cannot be called after round {round}.", round=standard.LAST_EXACT_ROUND),
        )
    if table.round.one_die and rules.palifico:
        return IllegalMove("exact_closed", say("Exact cannot be called in a one-die round."))
    return IllegalMove("exact_closed", words.exact_window(rules))


def _show(rules: StandardRules, table: Table, legal: Legal, move: Show) -> IllegalMove:
    round = table.round
    if not rules.show_and_reroll:
        return IllegalMove("not_in_these_rules", say("This table does not show and reroll."))
    if round.rerolled:
        return IllegalMove("must_bid", say("You have shown once this turn, so you must bid."))
    if not legal.bids:
        return _no_raise_left(table)
    if round.hidden[round.turn].count(move.face) < move.count:
        shown = words.bid(move.count, move.face)
        detail = say("You do not have {shown} among your hidden dice.", shown=shown)
        return IllegalMove("dice_not_held", detail)
    return IllegalMove("nothing_to_reroll", say("Keep at least one hidden die back to reroll."))


def _no_raise_left(table: Table) -> IllegalMove:
    last = table.round.bids[-1]
    standing = words.bid(last.count, last.face, last.pure)
    detail = say("You have no raise left after {standing}, so call.", standing=standing)
    return IllegalMove("no_raise_left", detail)


def _poker(table: Table, legal: Legal, move: Call | Claim | Look | Reroll) -> IllegalMove:
    round = table.round
    if isinstance(move, Look) and not isinstance(table.rules, OneSetRules):
        return IllegalMove("not_in_these_rules", say("In a duel you always see your own dice."))
    if not round.claims:
        return IllegalMove("must_open", say("Nothing is claimed yet. Open with a claim."))
    if not (legal.claims or legal.look):
        return IllegalMove("no_raise_left", say("Nothing beats five 6s, so call liar."))
    if poker.must_look(table):
        return IllegalMove("must_look", say("Look under the cup first, or call liar unseen."))
    if isinstance(move, Claim):
        standing, lowest = round.claims[-1], legal.claims[0]
        rule = say(
            "After {standing} you need a higher hand.",
            standing=words.hand(standing.hand, standing.faces),
        )
        advice = say("The lowest raise is {lowest}.", lowest=words.hand(lowest.hand, lowest.faces))
        return IllegalMove("not_a_raise", series([rule, advice]))
    if round.rerolled:
        return IllegalMove("must_claim", say("You have rerolled, so you must claim a higher hand."))
    return IllegalMove("must_claim", say("You have looked, so you must claim a higher hand."))
