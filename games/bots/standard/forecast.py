"""One turn ahead: the risk of each bid of one kind, and of calling such a bid."""

from functools import cache
from math import exp, inf, sqrt

from games.bots.standard import odds, reading, stakes
from games.bots.standard.odds import FRESH, PARTS, Chances, at_least, tally
from games.engine.moves import BidRange, Show
from games.engine.rules import StandardRules
from games.engine.view import View

# By the seats still in: the chance of losing the round later, after a bid that is not called.
LATER = (0.0, 0.0, 0.37, 0.2, 0.12, 0.08, 0.06)
# The next seat is taken to call about when its own dice give the bid less than this chance.
CALLS_BELOW = 0.42
CALLS_BLUR = 0.13

# A risk, and then the fields of the `Bid` that runs it.
RiskedBid = tuple[float, int, int, bool]


class Forecast:
    """A risk is the chance that this seat is the one to lose a life, weighed by the `stakes`.

    The next seat decides whether a bid is called, so its cup is followed match by match. The
    other hidden dice are pooled, at the mean chance that the reading gives them.
    """

    def __init__(self, rules: StandardRules, view: View, pure: bool) -> None:
        self.rules, self.view, self.pure = rules, view, pure
        dice, bonus = view.dice_counts, rules.bonus_hands
        self.wild = wild = view.ones_wild and not pure
        on_table = sum(view.shown, ())
        self.shown, self.held = tally(on_table, wild), tally(view.dice, wild, bonus)
        self.parts = FRESH[wild]

        said = reading.tells(view, self.shown)
        ladder, ones, rivals = rules.ladder, view.ones, view.rivals
        self.next, *self.rest = [
            reading.cup(dice[seat] - len(view.shown[seat]), ladder, ones, bonus, said[seat], wild)
            for seat in rivals
        ]
        self.next_seat, self.seats = rivals[0], len(rivals) + 1
        next_hides = dice[rivals[0]] - len(view.shown[rivals[0]])
        self.hidden_from_next = view.dice_in_play - len(on_table) - next_hides
        self.pooled = self.hidden_from_next - len(view.dice)
        self.calls = _calls(self.hidden_from_next, wild, bonus)

    def holds(self, count: int, face: int) -> float:
        return self._over_next_cup(self._pool(face), count, face)

    def is_proven(self, count: int, face: int) -> bool:
        return self.held[face] + self.shown[face] >= count

    def call(self, exact: bool) -> float:
        count, face = self.view.bids[-1].count, self.view.bids[-1].face
        if exact:
            # A cornered rival bluffs more than the reading allows, so fresh dice must agree too.
            as_read = max(self.holds(count, face) - self.holds(count + 1, face), 0)
            right = sqrt(as_read * odds.Odds(self.view, self.pure).exactly(count, face))
            return 1 - right + right * stakes.risk_of_right_exact(self.rules, self.view)
        risks = self._pool(face)
        if self.rules.loss == "difference":
            risks = stakes.risk_of_liar(self.view, risks, 1 / self.seats)
        return self._over_next_cup(risks, count, face)

    def best_bid(self, row: BidRange, shows: int = 0, held: int = -1) -> RiskedBid:
        """The best bid in a row.

        To look past a show, give the matches that it `shows` and those `held` afterwards.
        """
        face, later = row.face, LATER[self.seats]
        safety, chances = self._pool(face), self.next.chances[face]
        if self.rules.loss == "difference":
            safety = stakes.safety_of_bid(self.view, safety, self.next_seat, 1 / self.seats)
        calls, shown = self.calls[face], self.shown[face] + shows
        if shows:
            calls = _calls(self.hidden_from_next - shows, self.wild, self.rules.bonus_hands)[face]
        held = self.held[face] if held < 0 else held
        # Counts further under the mean are hardly ever called, so they gain nothing.
        timid = shown + self.hidden_from_next * self.parts[face] // PARTS - 1
        first = min(timid, row.max_count) if timid > row.min_count else row.min_count
        best, best_count, sooner = inf, 0, 1 - later
        for count in range(first, row.max_count + 1):
            risk, need = later, count - shown
            for chance in chances:
                risk += chance * calls[need] * (sooner - safety[need - held])
                need -= 1
            if risk >= best:
                break
            best, best_count = risk, count
            if risk > later:
                break
        return best, best_count, face, self.pure

    def show(self, show: Show) -> float:
        """The risk of showing these dice, and then bidding as well as possible on one face."""
        rerolled, shown = len(self.view.dice) - show.count, (show.face,) * show.count
        return min(
            sum(
                chance * self.best_bid(row, tally(shown, self.wild)[row.face], k)[0]
                for k, chance in enumerate(odds.exactly(rerolled, self.parts[row.face]))
            )
            for row in self._backed_by(show.face)
        )

    def _backed_by(self, face: int) -> list[BidRange]:
        """The bids that a seat would have in mind when it shows this face."""
        rows = self.view.legal.bids
        named = [row for row in rows if row.face == face]
        return named if named and face > 1 else [*named, min(rows, key=self.best_bid)]

    def _over_next_cup(self, by_need: Chances, count: int, face: int) -> float:
        need = count - self.shown[face] - self.held[face]
        return sum([chance * by_need[need - k] for k, chance in enumerate(self.next.chances[face])])

    def _pool(self, face: int) -> Chances:
        if self.rules.bonus_hands:
            return odds.tails(odds.total(cup.chances[face] for cup in self.rest))
        mean = 0.0
        for cup in self.rest:
            mean += cup.means[face]
        return at_least(self.pooled, round(PARTS * mean / (self.pooled or 1)))


@cache
def _calls(unseen: int, ones_wild: bool, bonus_hands: bool) -> tuple[Chances, ...]:
    """By face, the chance that a seat calls a bid, by what it needs from dice it cannot see."""
    return tuple(
        tuple(1 / (1 + exp((holds - CALLS_BELOW) / CALLS_BLUR)) for holds in by_need)
        for by_need in odds.fresh(unseen, ones_wild, bonus_hands)
    )
