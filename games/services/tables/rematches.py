"""The next game of a finished table. Everyone else from the last one is invited to it."""

from collections.abc import Callable
from uuid import UUID

from django.db import transaction
from django.utils import timezone

from games.engine.events import RematchOpened
from games.errors import Refused
from games.language import say
from games.models import Game, Kick, Player
from games.models.statements import Entry
from games.services.play import clocks, event_log, invitations, lookup
from games.services.play.drafts import Draft, Update
from games.services.players import players
from games.services.tables import lobby, opening
from games.tables import kinds


def accept(
    player: Player, game_id: UUID, on_asking_again: Callable[[int], None] = lambda guests: None
) -> tuple[Update, bool]:
    """The next game, and whether this request made it.

    A decline answers one offer. That is over once its table closes, or if it finds nobody to ask.
    So one game can lead to any number of offers, and `on_asking_again` may refuse each later one.
    """
    with transaction.atomic():
        players.lock(player)
        last = _finished(player, game_id)
        offered = _offer(last)
        if offered and (offered.started or offered.status == "waiting"):
            return lobby.join(player, offered.id), False
        if offered:
            _forget_declines(last)
        if (guests := _guests(player, last)) or last.bots:
            if offered:
                on_asking_again(len(guests))
            return _open(player, last, guests, offered), True
        _forget_declines(last)
    raise Refused("too_few_players", say("Nobody from that game is left to play."))


@transaction.atomic
def decline(player: Player, game_id: UUID) -> None:
    last = _finished(player, game_id)
    if offered := _offer(last):
        invitations.decline(offered, player.id)
    else:
        last.seats.filter(player=player).update(declined_at=timezone.now())


def after(game_id: UUID) -> Game:
    next_id = _next_id(clocks.current(game_id))
    if next_id is None:
        raise Refused("not_found", say("Nobody has opened a rematch of this game."))
    return clocks.current(next_id)


def _offer(last: Game) -> Game | None:
    offered_id = last.rematches.values_list("id", flat=True).first()
    return clocks.locked(offered_id) if offered_id else None


def _next_id(game: Game) -> UUID | None:
    match event_log.read(game, max(game.version - 1, 0)):
        case [Entry(record=RematchOpened(game_id=next_id))]:
            return next_id
    return None


def _last_played(player: Player, game: Game) -> UUID:
    """An offer that closed unplayed stands for the game that it was to follow."""
    if game.started or game.status == "waiting":
        return game.id
    offer = game
    while not offer.rematch_of_id and (next_id := _next_id(offer)):
        offer = clocks.current(next_id)
    played = player.seats.filter(game=offer.rematch_of_id).values_list("game", flat=True)
    return played.first() or game.id


def _finished(player: Player, game_id: UUID) -> Game:
    last = clocks.locked(_last_played(player, lookup.own_game(player, game_id)))
    lookup.seat_in(last, player)
    if not last.kind.rematch:
        raise Refused(
            "forbidden",
            say("The daily game has no rematch. Start a practice attempt."),
            cause="no_rematch",
        )
    if last.status != "finished":
        raise Refused("not_finished", say("This game has not finished yet."))
    return last


def _forget_declines(last: Game) -> None:
    last.seats.update(declined_at=None)


def _guests(host: Player, last: Game) -> set[UUID]:
    """Those who get a seat. One who blocks the host does too, or the count would tell of it."""
    willing = last.seats.filter(
        declined_at=None, player__name__isnull=False, player__banned_at=None
    )
    welcome = willing.exclude(player=host).exclude(player__blocked_by__player=host)
    return set(welcome.values_list("player", flat=True))


def _open(player: Player, last: Game, guests: set[UUID], closed: Game | None) -> Update:
    if closed:
        # A game has one offer at a time.
        last.rematches.update(rematch_of=None)
    opening.require_under_game_limit(player)
    others = [each.player_id for each in last.people if each.name and each.player_id != player.id]
    game = Game(
        # Its players have met now, so the rematch of a match is a table of friends.
        kind=kinds.FRIENDS if last.kind.live else last.kind,
        preset=last.preset,
        rules=last.rules,
        bots=last.bots,
        turn_seconds=last.turn_seconds,
        open_seats=len(guests),
        invited=tuple(others),
        rematch_of=last,
    )
    update = opening.open_table(player, game, declined=set(others) - guests)
    if last.kind.hosted:
        # Whoever was removed still has the link, which leads a watcher here.
        Kick.objects.bulk_create(Kick(game=game, player_id=k.player_id) for k in last.kicks.all())
    _point(last, game)
    if closed:
        _point(closed, game)
    return update


def _point(finished: Game, rematch: Game) -> None:
    draft = Draft(finished)
    draft.log(RematchOpened(rematch.id))
    draft.save()
