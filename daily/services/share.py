"""A result as text to post. It tells how each round went and nothing about any die."""

from collections.abc import Iterable

from daily.models import Attempt
from games.engine.events import BidMade, CallMade, ClaimMade, Record, Reveal, SeatOut
from games.language import Sentence, plural, say, series
from games.models import Game
from games.services import sweeps
from games.services.play import event_log

WON, LOST, WATCHED, RESIGNED = "🟩", "🟥", "⬜", "🏳️"
_ROUNDS_PER_LINE = 10


def text(attempt: Attempt, rank: int | None, players: int, streak: int) -> Sentence:
    marks = marks_of(attempt)
    score: list[str] = [plural("{points} point", "{points} points", points=attempt.points)]
    if rank:
        score.append(say("#{rank:,} of {players:,}", rank=rank, players=players))
    if streak > 1:
        score.append(f"🔥 {streak}")
    rounds = (
        "".join(marks[start : start + _ROUNDS_PER_LINE])
        for start in range(0, len(marks), _ROUNDS_PER_LINE)
    )
    title = say("Liar's Dice {date}", date=attempt.day_id)
    return series([title, series(score, " · "), *rounds], "\n")


def marks_of(attempt: Attempt) -> list[str]:
    games = Game.objects.only("version")
    if attempt.game_id and (game := games.filter(id=attempt.game_id).first()):
        with sweeps.surviving(game.id):
            return _marks(entry.record for entry in event_log.read(game))
    return attempt.marks.split()


def _marks(records: Iterable[Record]) -> list[str]:
    marks = []
    bidder = caller = None
    for record in records:
        match record:
            case BidMade(seat) | ClaimMade(seat):
                bidder = seat
            case CallMade(seat):
                caller = seat
            case Reveal(loser=loser, losses=losses) if loser == 0 or (losses and losses[0]):
                marks.append(LOST)
            case Reveal(loser=loser):
                won = caller == 0 or (bidder == 0 and loser is not None)
                marks.append(WON if won else WATCHED)
            case SeatOut(seat=0, resigned=True):
                marks.append(RESIGNED)
    return marks
