"""Seats that are kept for those who were asked to a table, by a challenge or a rematch.

A block changes no answer, so whoever blocks the sender looks like someone who has yet to give one.
It only keeps the invitation out of their sight. A seat is taken or kept under the game's lock.
"""

from collections.abc import Collection, Iterable
from functools import cache
from uuid import UUID

from django.db.models import Exists, OuterRef, QuerySet

from games.errors import Code, Refused
from games.language import say
from games.models import Block, Game, Invitation, Kick, Player, Seat
from games.models.invitations import Answer, answers_at
from games.services import topics
from games.tables.shapes import Invitee


def send(game: Game, sender: Player, declined: Collection[UUID]) -> None:
    Invitation.objects.bulk_create(
        Invitation(
            game=game, player_id=id, sender=sender, answer="declined" if id in declined else "open"
        )
        for id in game.invited
    )


def answer(game: Game, player_ids: Collection[UUID], answer: Answer) -> None:
    """Those who were not asked have nothing to answer."""
    if asked := [id for id in player_ids if id in game.invited]:
        game.invitations.filter(player__in=asked).update(answer=answer)


def decline(game: Game, player_id: UUID) -> None:
    """The seat opens to anyone with the link."""
    if game.invitations.filter(player=player_id, answer="open").update(answer="declined"):
        game.answers = None
        topics.announce([player_id])


def close(game: Game) -> None:
    """Once the table has stopped waiting."""
    game.invitations.filter(answer="accepted").delete()
    game.invitations.filter(answer="open").update(answer="lapsed")


def shown() -> QuerySet[Invitation]:
    """The open ones that their players are told of."""
    return _shown().all()


def invitees(game: Game) -> list[Invitee]:
    """In the order in which they were asked."""
    if not game.invited:
        return []
    read_answers([game])
    seated = [Invitee(each.player_id, each.name, False) for each in game.people if each.name]
    known = {each.player_id: each for each in (*(game.answers or ()), *seated)}
    return [known[id] for id in game.invited if id in known]


def kept_for(game: Game) -> list[UUID]:
    if game.status != "waiting":
        return []
    expected = [each.player_id for each in invitees(game) if not each.declined]
    return [id for id in expected if id in game.absent]


def read_answers(games: Iterable[Game]) -> None:
    """In one query. A table at which all who were asked sit needs none."""
    if unread := [game for game in games if game.answers is None and game.absent]:
        found = answers_at(unread)
        for game in unread:
            game.answers = found.get(game.id, [])


@cache
def _shown() -> QuerySet[Invitation]:
    player = OuterRef("player")
    # Its players were asked without choosing each other, so a block between any two holds.
    at_rematch = Seat.objects.filter(game=OuterRef("game"), game__rematch_of__isnull=False)
    return Invitation.objects.filter(
        ~Exists(Block.objects.filter(player=player, blocked=OuterRef("sender"))),
        ~Exists(at_rematch.filter(player__blocks__blocked=player)),
        ~Exists(at_rematch.filter(player__blocked_by__player=player)),
        answer="open",
    )


def refuse_if_kicked(player: Player, game_id: UUID, code: Code) -> None:
    if Kick.objects.filter(game=game_id, player=player).exists():
        raise Refused(code, say("The host has removed you from this table."), cause="kicked")
