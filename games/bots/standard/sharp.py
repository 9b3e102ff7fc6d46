"""Sharp reads the bids, then looks one turn ahead for the move least likely to cost a life."""

from random import Random

from games.bots import luck
from games.bots.standard.forecast import Forecast, RiskedBid
from games.engine.moves import Bid, BidRange, Call, Move, Show
from games.engine.rules import StandardRules
from games.engine.view import View

TEMPERATURE = 0.015
BLUFFS = 0.15
# It bluffs only when that adds less than this to its risk.
PRICE_OF_A_BLUFF = 0.15


def choose(rules: StandardRules, view: View, stream: Random) -> Move:
    outlook = Outlook(rules, view)
    bids, others = outlook.best_bids(), outlook.other_moves()
    risks = [option[0] for option in bids + others]
    chosen = luck.softmin(risks, TEMPERATURE, stream)
    if chosen >= len(bids):
        return others[chosen - len(bids)][1]
    if stream.random() < BLUFFS:
        bluffs = [bid for bid in bids if bid[0] <= risks[chosen] + PRICE_OF_A_BLUFF]
        return Bid(*luck.pick(bluffs, stream)[1:])
    return Bid(*bids[chosen][1:])


class Outlook:
    """The risk of each move, from a `Forecast` for each kind of bid that the rules have."""

    def __init__(self, rules: StandardRules, view: View) -> None:
        self.view = view
        # By `pure`.
        self._forecasts = [Forecast(rules, view, False)]
        if rules.pure_bids:
            self._forecasts.append(Forecast(rules, view, True))

    def risk(self, move: Move) -> float:
        if isinstance(move, Bid):
            only = BidRange(move.face, move.count, move.count)
            return self._forecasts[move.pure].best_bid(only)[0]
        if isinstance(move, Show):
            return self._forecasts[False].show(move)
        return self._forecasts[self.view.bids[-1].pure].call(move == Call("exact"))

    def best_bids(self) -> list[RiskedBid]:
        """One for each row of `legal`."""
        rows = self.view.legal.rows
        return [each.best_bid(row) for each in self._forecasts for row in rows(each.pure)]

    def other_moves(self) -> list[tuple[float, Move]]:
        """The calls and shows worth weighing against the bids, each after its risk."""
        legal = self.view.legal
        moves: list[tuple[float, Move]] = []
        if legal.calls:
            standing = self.view.bids[-1]
            forecast = self._forecasts[standing.pure]
            moves = [(forecast.call(call == "exact"), Call(call)) for call in legal.calls]
            has_choice = legal.bids or legal.pure_bids or len(moves) > 1
            if has_choice and forecast.is_proven(standing.count, standing.face):
                del moves[0]  # Liar cannot win, however bad the other moves look.
        for row in legal.shows:
            show = Show(row.max_count, row.face)
            moves.append((self.risk(show), show))
        return moves
