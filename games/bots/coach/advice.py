"""Which move to advise: of those that are sound by `chances`, the one that strong players like."""

from games.bots import master
from games.bots.coach import chances
from games.bots.coach.chances import EVEN, SAFE
from games.bots.poker import sharp as poker_sharp
from games.bots.standard import sharp
from games.engine.moves import Bid, Call, Move
from games.engine.rules import StandardRules
from games.engine.view import View

LIAR = Call("liar")
# What Master's favourite sound move takes off Sharp's risk, and the others in proportion. Alone,
# Sharp's choice is too easy to read, and Master's loses to rivals who take no notice of bids.
MASTERS_SAY = 0.3


class Options:
    """The moves worth weighing on one turn. They include the likeliest of each kind."""

    def __init__(self, view: View) -> None:
        self.view = view
        policy = master.shipped().policy(view)
        total = sum(weight for _, weight in policy)
        # The share of such turns on which Master makes each move.
        self.shares = {move: weight / total for move, weight in policy}
        self._outlook, sharps = _sharps_moves(view)
        moves = [*sharps, *view.legal.lowest_bids(), *map(Call, view.legal.calls), *self.shares]
        self.chances = {move: chances.of(view, move) for move in dict.fromkeys(moves)}
        # Of the moves that end the turn.
        self.likeliest = max(filter(chances.ends_turn, moves), key=self.chances.__getitem__)

    @property
    def has_sure_call(self) -> bool:
        return self.chances.get(LIAR) == 1

    def best(self) -> Move:
        if self.has_sure_call:
            return LIAR
        shares = {move: self.shares.get(move, 0) for move in self._sound()}
        bonus = MASTERS_SAY / (max(shares.values()) or 1)
        return min(shares, key=lambda move: self._outlook.risk(move) - bonus * shares[move])

    def bluff(self, best: Move) -> Bid | None:
        """Master's favourite bid of those that are possible, but longer shots than the advice."""
        if self.has_sure_call:
            return None
        under = min(EVEN, self.chances[best])
        bids = [
            bid for bid in self.shares if isinstance(bid, Bid) and 0 < self.chances[bid] < under
        ]
        return max(bids, key=self.shares.__getitem__, default=None)

    def _sound(self) -> list[Move]:
        least = EVEN if self.chances[self.likeliest] >= SAFE else 0
        possible = [
            move
            for move, chance in self.chances.items()
            if chance > 0 and (chance >= least or not chances.ends_turn(move))
        ]
        return possible or list(self.chances)


def _sharps_moves(view: View) -> tuple[sharp.Outlook | poker_sharp.Outlook, list[Move]]:
    if not isinstance(view.rules, StandardRules):
        poker = poker_sharp.Outlook(view)
        return poker, poker.candidates()
    outlook = sharp.Outlook(view.rules, view)
    bids = [Bid(*bid[1:]) for bid in outlook.best_bids()]
    return outlook, [*bids, *(move for _, move in outlook.other_moves())]
