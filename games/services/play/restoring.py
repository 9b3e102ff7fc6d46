"""What must be put right in a database that has come back from a backup."""

from uuid import UUID

from django.db import transaction

from games.models import Game, statements
from games.services import sweeps
from games.services.play.drafts import Draft


def end_live_games() -> int:
    """End each unfinished table among people, and answer how many that was.

    Any of them, a waiting one too, may have finished after the backup and published its seed.
    """
    ended = 0
    # Exactly these have a time at which they are due.
    for game_id in list(Game.objects.filter(due_at__isnull=False).values_list("id", flat=True)):
        with sweeps.surviving(game_id):
            _end(game_id)
            ended += 1
    return ended


@transaction.atomic
def _end(game_id: UUID) -> None:
    # Not as of now: a deadline that passed since the backup could finish a match, and rate it.
    game = statements.game_with_people(game_id)
    assert game, "nothing else is running"
    draft = Draft(game)
    draft.call_off()
    draft.save()
