"""A finished game's log in plain words."""

import datetime as dt
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple, assert_never

from games.engine import events, words
from games.engine.rules import StandardRules
from games.language import ENGLISH
from games.models import Game, Player
from games.models.statements import Entry
from games.names import likeness

_DEPARTURES: dict[str | None, str] = {
    "timed_out": "is out for running out of time,",
    "day_closed": "is out as the day closes,",
    "removed": "is banned or deleted, and out",
}


class Line(NamedTuple):
    at: dt.datetime
    text: str
    dice: list[str]
    opens_round: bool


class Narrator:
    """Only `_dice` reads a die. `_text` is safe to show while others still play the same deal."""

    def __init__(self, game: Game, *, with_dice: bool) -> None:
        self._names = likeness.labels(tuple(str(Player(name=each.name)) for each in game.occupants))
        lives_are_dice = isinstance(game.rules, StandardRules) and not game.rules.life_counters
        self._life, self._lives = ("a die", "dice") if lives_are_dice else ("a counter", "counters")
        self._guest = "A friend" if game.kind.hosted else "A player"
        self._with_dice = with_dice

    def tell(self, log: Iterable[Entry]) -> list[Line]:
        return [
            Line(
                at,
                self._text(record),
                list(self._dice(record)) if self._with_dice else [],
                opens_round=isinstance(record, events.Deal),
            )
            for _, at, record in log
        ]

    def _text(self, record: events.Record) -> str:
        name = self._names
        match record:
            # Seat numbers are not final at a waiting table, so these two can name nobody.
            case events.SeatJoined():
                return f"{self._guest} takes a seat."
            case events.SeatLeft():
                return f"{self._guest} leaves the table."
            case events.OpeningRoll(opener=opener):
                return f"{name[opener]} wins the opening roll."
            case events.Deal(number, opener, one_die):
                kind = ", a one-die round" if one_die else ""
                return f"Round {number}{kind}. {name[opener]} opens."
            case events.BidMade(seat, count, face, pure):
                return f"{name[seat]} bids {words.bid(count, face, pure)}."
            case events.DiceShown(seat):
                return f"{name[seat]} shows dice and rerolls the rest."
            case events.ClaimMade(seat, hand, faces):
                return f"{name[seat]} claims {words.hand(hand, faces)}."
            case events.Looked(seat):
                return f"{name[seat]} looks in the cup."
            case events.Rerolled(seat, count):
                return f"{name[seat]} rerolls {ENGLISH.format_field(count, 'words')} of the dice."
            case events.CallMade(seat, call):
                return f"{name[seat]} calls {call}."
            case events.Reveal(losses=tuple(losses)) if any(losses):
                return " ".join(self._loss(seat, lost) for seat, lost in enumerate(losses) if lost)
            case events.Reveal(loser=int(loser)):
                return self._loss(loser, 1)
            case events.Reveal(gainer=int(gainer)):
                return f"{name[gainer]} regains {self._life}."
            case events.Reveal():
                return f"Nobody loses {self._life}."
            case events.TimedOut(seat):
                return f"{name[seat]} runs out of time."
            case events.SeatOut(seat, points, resigned, cause):
                leaves = _DEPARTURES.get(cause, "resigns") if resigned else "is out"
                return f"{name[seat]} {leaves} with {points} points."
            case events.GameFinished(points=()):
                return "The table closes unplayed."
            case events.GameFinished(winner):
                return (
                    "The game ends with no winner." if winner is None else f"{name[winner]} wins."
                )
            case events.RematchOpened():
                return "A rematch opens."
            case _:
                assert_never(record)

    def _loss(self, seat: int, lost: int) -> str:
        lives = self._life if lost == 1 else f"{ENGLISH.format_field(lost, 'words')} {self._lives}"
        return f"{self._names[seat]} loses {lives}."

    def _dice(self, record: events.Record) -> Iterator[str]:
        match record:
            case events.OpeningRoll(throws):
                yield from (self._hand(roll.seat, [roll.die]) for row in throws for roll in row)
            case events.Deal(hands=hands):
                yield from (self._hand(seat, dice) for seat, dice in enumerate(hands) if dice)
            case events.DiceShown(seat, count, face, dice):
                yield f"Shown: {words.bid(count, face)}"
                yield self._hand(seat, dice or ())
            case events.Looked(seat, dice) | events.Rerolled(seat, dice=dice):
                yield self._hand(seat, dice or ())
            case events.Reveal(revealed, matches):
                yield from (self._hand(hand.seat, hand.dice) for hand in revealed)
                if matches is not None:
                    yield f"Matches: {matches}"

    def _hand(self, seat: int, dice: Sequence[int]) -> str:
        return f"{self._names[seat]}: {' '.join(map(str, dice))}"
