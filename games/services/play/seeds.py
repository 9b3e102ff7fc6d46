"""When a game's seed may leave the server."""

from django.utils import timezone

from games.models import Game
from games.services import signals


def is_published(game: Game) -> bool:
    """A shared seed stays secret unless whoever dealt it says that no game can still use it."""
    if game.status != "finished":
        return False
    if not game.kind.shares_seed:
        return True
    if game.closes_at is None or timezone.now() < game.closes_at:
        return False
    answers = [answer for _, answer in signals.may_publish_seed.send(Game, game=game)]
    return bool(answers) and all(answers)
