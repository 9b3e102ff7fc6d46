"""Looking back at a finished game: its summary, and the link by which anyone may watch it."""

from typing import NamedTuple
from uuid import UUID

from django.db import transaction

from games import codes
from games.engine import summary
from games.engine.summary import Play
from games.errors import Refused
from games.language import say
from games.models import Game, Player, Replay
from games.services.play import clocks, event_log, lookup, seeds


class Summary(NamedTuple):
    rounds: int
    plays: list[Play]
    seed_published: bool
    replay_code: str | None


def summary_of(player: Player, game_id: UUID) -> Summary:
    game = _finished(player, game_id)
    published, log = seeds.is_published(game), event_log.records(game)
    return Summary(
        rounds=game.table.round.number if game.table else 0,
        plays=summary.plays(game.rules, game.seats_taken, log, seed_published=published),
        seed_published=published,
        replay_code=Replay.objects.filter(game=game).values_list("code", flat=True).first(),
    )


def share(player: Player, game_id: UUID) -> tuple[str, bool]:
    """The game's code, and whether this request made it."""
    if not seeds.is_published(_finished(player, game_id)):
        raise Refused(
            "not_finished",
            say("A daily game can be replayed once its day has closed."),
            cause="seed_secret",
        )
    with transaction.atomic():
        # So that it is not removed meanwhile, and of two who ask at once one makes the link.
        game = clocks.locked(game_id)
        replay, made = Replay.objects.get_or_create(game=game, defaults={"code": codes.new_code()})
    return replay.code, made


def withdraw(player: Player, game_id: UUID) -> None:
    Replay.objects.filter(game=lookup.own_game(player, game_id)).delete()


def shared_as(typed_code: str) -> Game:
    """Only a game whose seed is published, so every die of it may be shown."""
    replay = Replay.objects.filter(code=codes.read(typed_code)).first()
    if replay and seeds.is_published(game := clocks.current(replay.game_id)):
        return game
    raise Refused("not_found", say("No replay has that code. Its link may have been withdrawn."))


def _finished(player: Player, game_id: UUID) -> Game:
    game = lookup.own_game(player, game_id)
    if game.status != "finished":
        raise Refused("not_finished", say("This game has not finished yet."))
    return game
