"""People who play the daily game knowing some of its dice, and the day that they play.

Each is a function of the table as they believe it to be, and of a stream of their own luck.
"""

from typing import NamedTuple

from msgspec.structs import replace

from games import bots
from games.engine import standard
from games.engine import table as engine
from games.engine.moves import Bid, Call, Move
from games.engine.state import Table
from games.engine.view import view

LIAR = Call("liar")
# The daily settings, as they are shipped.
RIVALS = ("normal", "sharp", "sharp")


class Played(NamedTuple):
    points: int
    choices: list[tuple[Table, Move]]
    # The table at each call, when its cups were lifted.
    lifted: list[Table]


def play(style, rules, dice, luck):
    """One attempt, dealt and answered just as the server does it."""
    table = engine.start(rules, min(1 + len(RIVALS), rules.max_seats), [0], dice).table
    choices, lifted = [], []
    while not table.finished:
        if seat := table.round.turn:
            stream = dice.stream(table.round.decision)
            move = bots.choose(RIVALS[seat - 1], view(table, seat), stream)
        else:
            choices.append((table, move := style(table, luck)))
        if isinstance(move, Call):
            lifted.append(table)
        table = engine.play(table, table.round.turn, move, dice).table
    return Played(table.points[0], choices, lifted)


def honest(level):
    return lambda table, luck: bots.choose(level, view(table, 0), luck)


sharp = honest("sharp")


def found(table, bid):
    """The matches that there are for bids of its face and kind."""
    round, _ = standard.bid(table, bid)
    return engine.reveal(replace(table, round=round), round.turn, "liar").matches


def can_call_a_lie(table):
    return (
        engine.legal(table, table.round.turn).allows(LIAR)
        and not engine.reveal(table, table.round.turn, "liar").holds
    )


def true_raises(table):
    """For each face that has one, the least bid that is true."""
    bids = engine.legal(table, table.round.turn).lowest_bids()
    return [bid for bid in bids if found(table, bid) >= bid.count]


def highest_true(table):
    most = sum(engine.dice_counts(table))
    bids = [replace(bid, count=min(found(table, bid), most)) for bid in true_raises(table)]
    return max(bids, key=lambda bid: (bid.count, bid.face), default=None)


def any_raise(table, luck):
    """Sharp's bid or, where Sharp would call, the one that is least short."""
    bids = engine.legal(table, table.round.turn).lowest_bids()
    if not bids:
        return LIAR
    move = sharp(table, luck)
    if isinstance(move, Bid):
        return move
    return max(bids, key=lambda bid: found(table, bid) - bid.count)


def true_count(table, luck):
    """Calls every lie, and otherwise bids all that there is of the commonest face."""
    return LIAR if can_call_a_lie(table) else highest_true(table) or any_raise(table, luck)


def one_under(table, luck):
    """As `true_count`, but leaves a die to spare when it can, so as to look less exact."""
    move = true_count(table, luck)
    lower = isinstance(move, Bid) and replace(move, count=move.count - 1)
    return lower if lower and engine.legal(table, table.round.turn).allows(lower) else move


def least_true(table, luck):
    """Calls every lie, and otherwise makes the least raise on any face where that is true."""
    if can_call_a_lie(table):
        return LIAR
    bids = true_raises(table)
    return luck.choice(bids) if bids else any_raise(table, luck)


def caller(table, luck):
    """Bids as Sharp does, and looks only to decide whether to call."""
    return LIAR if can_call_a_lie(table) else any_raise(table, luck)


def bidder(table, luck):
    """Bids the true count while it can, and only then calls, be the bid a lie or not."""
    return highest_true(table) or sharp(table, luck)


def corrector(table, luck):
    """Plays as Sharp, but takes back any move that the dice prove wrong."""
    move = sharp(table, luck)
    if move == LIAR and can_call_a_lie(table):
        return move
    if isinstance(move, Bid) and found(table, move) >= move.count:
        return move
    return least_true(table, luck)


def sometimes(style, share):
    """Plays only a share of its moves in that style, and the rest as Sharp."""
    return lambda table, luck: (style if luck.random() < share else sharp)(table, luck)


class Memory:
    """All that a scout saw under its other tokens: the lifted cups, and how its own moves fared."""

    def __init__(self):
        self.cups, self.first_deals, self.best = {}, [], None

    def note(self, played):
        self.first_deals.append(played.lifted[0].round.hidden)
        for table in played.lifted:
            for seat, cup in enumerate(table.round.hidden):
                place = table.round.number, seat
                # A smaller cup is the first dice of a bigger one.
                self.cups[place] = cup + self.cups.get(place, ())[len(cup) :]
        if self.best is None or played.points > self.best.points:
            self.best = played

    def trusting(self, table, luck):
        """Takes the dice to lie as it last saw them, wherever it saw most of them."""
        believed, guessed, sizes = [], 0, engine.dice_counts(table)
        for seat, size in enumerate(sizes):
            seen = self.cups.get((table.round.number, seat), ()) if seat else table.round.hidden[0]
            guesses = tuple(luck.randint(1, 6) for _ in range(size - len(seen)))
            believed.append((seen + guesses)[:size])
            guessed += len(guesses)
        if 4 * guessed > sum(sizes[1:]):
            return sharp(table, luck)
        return true_count(replace(table, round=replace(table.round, hidden=tuple(believed))), luck)

    def careful(self, table, luck):
        """Trusts the cups if it has seen them repeat. If not, it repeats its best game's moves."""
        if len(self.first_deals) > 1 and len(set(self.first_deals)) == 1:
            return self.trusting(table, luck)
        now, earlier = view(table, 0), self.best.choices if self.best else ()
        same = (
            move for then, move in earlier if then.round.bids == now.bids and view(then, 0) == now
        )
        return next(same, None) or sharp(table, luck)
