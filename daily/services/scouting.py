"""Signs that someone knew the deal. They are shown to moderators, and punish nobody."""

import datetime as dt
from collections.abc import Iterator
from uuid import UUID

from django.utils import timezone
from django.utils.crypto import salted_hmac

from daily.models import AddressMark, Attempt, Day
from games.bots import coach
from games.engine import table as engine
from games.engine.moves import Call
from games.engine.view import view
from games.models import Game, Player
from games.services import learning, sweeps

ADDRESSES_KEPT_FOR = dt.timedelta(days=7)
# A result is flagged when play by the odds would judge as well less often than this.
SUSPICIOUS_LUCK = 0.0005
_LIAR = Call("liar")


def address_is_shared(day: Day, player: Player, address: str) -> bool:
    """Note that a player is playing from an address. Had someone else, that day?"""
    # Salted by the day, so that marks cannot follow an address from one day to the next.
    digest = salted_hmac(f"daily address {day.date}", address, algorithm="sha256").hexdigest()
    mark, _ = AddressMark.objects.get_or_create(day=day, digest=digest, defaults={"player": player})
    return mark.player_id != player.id


def forget_addresses() -> None:
    expired = Day.objects.filter(closes_at__lte=timezone.now() - ADDRESSES_KEPT_FOR)
    if latest := expired.order_by("date").last():
        sweeps.delete(AddressMark.objects.filter(day__lte=latest.date))


def examine_results() -> None:
    waiting = Attempt.objects.filter(points__isnull=False, lucky_calls=None).order_by("id")
    sweeps.sweep(waiting, "game_id", _examine)


def _examine(game_id: UUID) -> None:
    lucky = luck(Game.objects.get(id=game_id)) < SUSPICIOUS_LUCK
    Attempt.objects.filter(game=game_id).update(lucky_calls=lucky)


def luck(game: Game) -> float:
    """The chance of judging as many bids rightly, knowing only one's own dice.

    A true bid let pass counts as much as a false one called: someone who knows the deal
    makes few calls, and gives more away by the calls that they never make.
    """
    # chance_of[n] is the chance of exactly n right judgements so far.
    chance_of, times_right = [1.0], 0
    for chance, right in _judgements(game):
        chance_of = [
            same * (1 - chance) + one_fewer * chance
            for same, one_fewer in zip([*chance_of, 0.0], [0.0, *chance_of], strict=True)
        ]
        times_right += right
    return sum(chance_of[times_right:])


def _judgements(game: Game) -> Iterator[tuple[float, bool]]:
    """At each chance to call liar, how likely the choice was to be right, and whether it was."""
    for _, table, move in learning.choices_of(game, 0):
        seen = view(table, 0)
        if seen.legal.allows(_LIAR):
            chance = coach.chance(seen) or 0.0
            holds = engine.reveal(table, "liar").holds
            yield (1 - chance, not holds) if move == _LIAR else (chance, holds)
