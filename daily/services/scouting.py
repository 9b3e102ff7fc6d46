"""Signs that someone knew the deal. They are shown to moderators, and punish nobody."""

import datetime as dt
from collections.abc import Iterator

from django.utils import timezone
from django.utils.crypto import salted_hmac

from daily.models import AddressMark, Attempt, Day
from games.bots import coach
from games.engine import table as engine
from games.engine.events import Reveal
from games.engine.moves import Call
from games.engine.view import view
from games.models import Game, Player
from games.services import learning

ADDRESSES_KEPT_FOR = dt.timedelta(days=7)
# A result is flagged when calls made blind would do as well less often than this.
SUSPICIOUS_LUCK = 0.002
_BATCH = 200


def address_is_shared(day: Day, player: Player, address: str) -> bool:
    """Note that a player is playing from an address. Had someone else, that day?"""
    # Salted by the day, so that marks cannot follow an address from one day to the next.
    digest = salted_hmac(f"daily address {day.date}", address, algorithm="sha256").hexdigest()
    mark, _ = AddressMark.objects.get_or_create(day=day, digest=digest, defaults={"player": player})
    return mark.player_id != player.id


def forget_addresses() -> None:
    expired = Day.objects.filter(closes_at__lte=timezone.now() - ADDRESSES_KEPT_FOR)
    if latest := expired.order_by("date").last():
        AddressMark.objects.filter(day__lte=latest.date).delete()


def examine_results() -> None:
    waiting = Attempt.objects.filter(points__isnull=False, lucky_calls=None).order_by("id")
    while batch := list(waiting.select_related("game")[:_BATCH]):
        for attempt in batch:
            lucky = luck(attempt.game) < SUSPICIOUS_LUCK
            Attempt.objects.filter(id=attempt.id).update(lucky_calls=lucky)


def luck(game: Game) -> float:
    """The chance of being right in as many of these calls, knowing only one's own dice."""
    # chance_of[n] is the chance of exactly n right calls so far.
    chance_of, right_calls = [1.0], 0
    for chance, right in _calls(game):
        chance_of = [
            same * (1 - chance) + one_fewer * chance
            for same, one_fewer in zip([*chance_of, 0.0], [0.0, *chance_of], strict=True)
        ]
        right_calls += right
    return sum(chance_of[right_calls:])


def _calls(game: Game) -> Iterator[tuple[float, bool]]:
    """For each call of liar, its chance of being right, and whether it was."""
    dice = game.dice
    for _, table, move in learning.choices_of(game, 0):
        if move == Call("liar"):
            holds = coach.hint(view(table, 0), dice.stream(table.round.decision)).chance or 0.0
            records = engine.play(table, move, dice).records
            yield 1 - holds, any(isinstance(r, Reveal) and not r.holds for r in records)
