"""A few rows to a transaction, so that no game is held for long. It can be stopped and run again."""

from typing import Any

from django.db import migrations, transaction
from django.db.models import Count, OuterRef, Q, Subquery

AT_ONCE = 2000


def count_games_for_rivals(apps: Any, schema_editor: Any) -> None:
    """Their results count as seen, so an upgrade fills nobody's inbox."""
    games, seats = (apps.get_model("games", name).objects for name in ("Game", "Seat"))
    finish = Subquery(games.filter(id=OuterRef("game")).values("finished_at"))
    live = games.filter(kind__in=["friends", "match"], status="finished", table__isnull=False)
    left = played = live.order_by("id").values_list("id", flat=True)
    while ids := list(left[:AT_ONCE]):
        sizes = seats.filter(game__in=ids).values("game").annotate(people=Count("id"))
        shared = [row["game"] for row in sizes.filter(people__gt=1)]
        seats.filter(game__in=shared, finished_at=None).update(finished_at=finish, with_people=True)
        left = played.filter(id__gt=ids[-1])


def invite_to_waiting_rematches(apps: Any, schema_editor: Any) -> None:
    games = apps.get_model("games", "Game").objects
    waiting = games.filter(status="waiting", rematch_of__isnull=False, invited=())
    for game_id, last_id in list(waiting.values_list("id", "rematch_of")):
        with transaction.atomic():
            games.filter(id=game_id).update(invited=_invite(apps, game_id, last_id))


def _invite(apps: Any, game_id: Any, last_id: Any) -> tuple[Any, ...]:
    seats, invitations = (apps.get_model("games", name).objects for name in ("Seat", "Invitation"))
    kicks = apps.get_model("games", "Kick").objects.filter(game=game_id)
    host, *guests = seats.filter(game=game_id).order_by("number").values_list("player", flat=True)
    others = seats.filter(game=last_id, player__name__isnull=False).exclude(player=host)
    # The table has no seat for any of these.
    unwilling = others.filter(
        Q(declined_at__isnull=False)
        | Q(player__in=kicks.values("player"))
        | Q(player__blocks__blocked=host)
        | Q(player__blocked_by__player=host)
    )
    asked = tuple(others.order_by("number").values_list("player", flat=True))
    answers = dict.fromkeys(unwilling.values_list("player", flat=True), "declined")
    answers |= dict.fromkeys(guests, "accepted")
    for id in asked:
        invitations.create(
            game_id=game_id, player_id=id, sender_id=host, answer=answers.get(id, "open")
        )
    return asked


class Migration(migrations.Migration):
    atomic = False
    dependencies = [("games", "0024_invitations_and_rivals")]

    operations = [
        migrations.RunPython(count_games_for_rivals, migrations.RunPython.noop),
        migrations.RunPython(invite_to_waiting_rematches, migrations.RunPython.noop),
    ]
