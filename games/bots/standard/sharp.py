"""Sharp reads the bids, then looks one turn ahead for the move least likely to cost a die."""

from functools import cache
from math import exp
from random import Random

from games.bots import luck
from games.bots.standard import reading
from games.bots.standard.odds import FRESH, PARTS, Chances, at_least, exactly, tally
from games.engine.moves import Bid, BidRange, Call, Move, Show
from games.engine.rules import StandardRules
from games.engine.view import View

TEMPERATURE = 0.015
BLUFFS = 0.15
# It bluffs only when that adds less than this to its risk.
PRICE_OF_A_BLUFF = 0.15
# By the seats still in: the chance of losing the round later, after a bid that is not called.
LATER = (0.0, 0.0, 0.37, 0.2, 0.12, 0.08, 0.06)
# The next seat is taken to call about when its own dice give the bid less than this chance.
CALLS_BELOW = 0.42
CALLS_BLUR = 0.13
# An exact call needs the reading to be right both ways, and comes off less often than it says.
EXACT_FAITH = 0.85


def choose(rules: StandardRules, view: View, stream: Random) -> Move:
    outlook = Outlook(rules, view)
    bids = [outlook.best_bid(row) for row in view.legal.bids]
    others = outlook.other_moves()
    risks = [option[0] for option in bids + others]
    chosen = luck.softmin(risks, TEMPERATURE, stream)
    if chosen >= len(bids):
        return others[chosen - len(bids)][1]
    if stream.random() < BLUFFS:
        limit = risks[chosen] + PRICE_OF_A_BLUFF
        return Bid(*luck.pick([bid for bid in bids if bid[0] <= limit], stream)[1:])
    return Bid(*bids[chosen][1:])


class Outlook:
    """The risk of each move: the chance that this seat is the one to lose a die.

    The next seat decides whether a bid is called, so its cup is followed match by match. The
    other hidden dice are pooled, at the mean chance that the reading gives them.
    """

    def __init__(self, rules: StandardRules, view: View, *, reads: bool = True) -> None:
        self.rules, self.view = rules, view
        lives, me, wild = view.lives, view.seat, view.ones_wild
        on_table = sum(view.shown, ())
        self.shown, self.held = tally(on_table, wild), tally(view.dice, wild)
        self.parts = FRESH[wild]

        said = reading.tells(view, self.shown) if reads else [()] * len(lives)
        ones = rules.ones if wild else "plain"
        self.next, *self.rest = [
            reading.cup(lives[seat] - len(view.shown[seat]), rules.ladder, ones, said[seat])
            for seat in range(me + 1 - len(lives), me)
            if lives[seat]
        ]
        self.seats = len(self.rest) + 2
        self.hidden_from_next = view.dice_in_play - len(on_table) - len(self.next.chances[0]) + 1
        self.pooled = self.hidden_from_next - len(view.dice)

    def risk(self, move: Move) -> float:
        if isinstance(move, Bid):
            return self.best_bid(BidRange(move.face, move.count, move.count))[0]
        return self.show(move) if isinstance(move, Show) else self.call(move == Call("exact"))

    def least_risk(self) -> float:
        risks = [self.best_bid(row)[0] for row in self.view.legal.bids]
        return min(risks + [risk for risk, _ in self.other_moves()])

    def holds(self, count: int, face: int) -> float:
        pool, need = self._pool(face), count - self.shown[face] - self.held[face]
        return sum([chance * pool[need - k] for k, chance in enumerate(self.next.chances[face])])

    def call(self, exact: bool) -> float:
        view, standing = self.view, self.view.bids[-1]
        holds = self.holds(standing.count, standing.face)
        if not exact:
            return holds
        right = EXACT_FAITH * (holds - self.holds(standing.count + 1, standing.face))
        # Nobody loses by a right call, which is par. A die regained is a loss undone.
        par = 1 / self.seats
        regains = view.lives[view.seat] < self.rules.dice
        return 1 - right + right * (2 * par - 1 if regains else par)

    def best_bid(self, row: BidRange, shows: int = 0, held: int = -1) -> tuple[float, int, int]:
        """The risk, count and face of the best bid in a row.

        To look past a show, give the matches that it `shows` and those `held` afterwards.
        """
        face, later = row.face, LATER[self.seats]
        pool, chances = self._pool(face), self.next.chances[face]
        calls = _calls(self.hidden_from_next - shows, self.parts[face])
        shown, held = self.shown[face] + shows, self.held[face] if held < 0 else held
        # Counts further under the mean are hardly ever called, so they gain nothing.
        timid = shown + self.hidden_from_next * self.parts[face] // PARTS - 1
        best, best_count = 2.0, 0
        for count in range(min(max(row.min_count, timid), row.max_count), row.max_count + 1):
            risk, need = later, count - shown
            for chance in chances:
                risk += chance * calls[need] * (1 - later - pool[need - held])
                need -= 1
            if risk >= best:
                break
            best, best_count = risk, count
            if risk > later:
                break
        return best, best_count, face

    def show(self, show: Show) -> float:
        """The risk of showing these dice, and then bidding as well as possible on one face."""
        rerolled, wild = len(self.view.dice) - show.count, self.view.ones_wild
        return min(
            sum(
                chance * self.best_bid(row, tally((show.face,) * show.count, wild)[row.face], k)[0]
                for k, chance in enumerate(exactly(rerolled, self.parts[row.face]))
            )
            for row in self._backed_by(show.face)
        )

    def other_moves(self) -> list[tuple[float, Move]]:
        """The calls and shows worth weighing against the bids, each after its risk."""
        legal = self.view.legal
        moves: list[tuple[float, Move]] = [
            (self.call(call == "exact"), Call(call)) for call in legal.calls
        ]
        if moves and (legal.bids or len(moves) > 1):
            standing = self.view.bids[-1]
            if self.held[standing.face] + self.shown[standing.face] >= standing.count:
                del moves[0]  # Liar cannot win, however bad the other moves look.
        for row in legal.shows:
            show = Show(row.max_count, row.face)
            moves.append((self.show(show), show))
        return moves

    def _backed_by(self, face: int) -> list[BidRange]:
        """The bids that a seat would have in mind when it shows this face."""
        rows = self.view.legal.bids
        named = [row for row in rows if row.face == face]
        return named if named and face > 1 else [*named, min(rows, key=self.best_bid)]

    def _pool(self, face: int) -> Chances:
        mean = 0.0
        for cup in self.rest:
            mean += cup.means[face]
        return at_least(self.pooled, round(PARTS * mean / (self.pooled or 1)))


@cache
def _calls(unseen: int, parts: int) -> Chances:
    """The chance that a seat calls a bid, by the matches it needs from dice it cannot see."""
    return tuple(
        1 / (1 + exp((holds - CALLS_BELOW) / CALLS_BLUR)) for holds in at_least(unseen, parts)
    )
