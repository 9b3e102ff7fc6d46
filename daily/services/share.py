"""A result as text to post. It tells how each round went and nothing about any die."""

from collections.abc import Iterable

from daily.models import Attempt
from games.engine.events import BidMade, CallMade, ClaimMade, Record, Reveal, SeatOut
from games.models import Game
from games.services import logs, sweeps

WON, LOST, WATCHED, RESIGNED = "🟩", "🟥", "⬜", "🏳️"
_ROUNDS_PER_LINE = 10


def text(attempt: Attempt, rank: int | None, players: int, streak: int) -> str:
    marks = []
    with sweeps.surviving(attempt.game_id):
        game = Game.objects.only("version").get(id=attempt.game_id)
        marks = _marks(entry.record for entry in logs.read(game))
    score = [f"{attempt.points} points"]
    if rank:
        score.append(f"#{rank:,} of {players:,}")
    if streak > 1:
        score.append(f"🔥 {streak}")
    rounds = (
        "".join(marks[start : start + _ROUNDS_PER_LINE])
        for start in range(0, len(marks), _ROUNDS_PER_LINE)
    )
    return "\n".join([f"Liar's Dice {attempt.day_id}", " · ".join(score), *rounds])


def _marks(records: Iterable[Record]) -> list[str]:
    marks = []
    bidder = caller = None
    for record in records:
        match record:
            case BidMade(seat) | ClaimMade(seat):
                bidder = seat
            case CallMade(seat):
                caller = seat
            case Reveal(loser=0):
                marks.append(LOST)
            case Reveal(loser=loser):
                won = caller == 0 or (bidder == 0 and loser is not None)
                marks.append(WON if won else WATCHED)
            case SeatOut(seat=0, resigned=True):
                marks.append(RESIGNED)
    return marks
