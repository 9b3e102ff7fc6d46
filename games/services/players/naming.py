"""Holding names to the blocked words."""

from games import names
from games.errors import Invalid
from games.language import say
from games.models import BlockedWord
from games.names import profanity


def allowed(raw: str) -> str:
    """The name as it is stored."""
    name = names.clean(raw)
    if _filter().word_in(name):
        detail = say("That name holds a word that is not allowed here.")
        raise Invalid("name", detail, cause="blocked_word")
    return name


def made_up(unlike: str | None = None) -> str:
    blocked = _filter()
    return next(name for name in names.made_up() if name != unlike and not blocked.word_in(name))


def _filter() -> profanity.Filter:
    rows = BlockedWord.objects.values_list("word", "anywhere")
    return profanity.filter_of(tuple(map(profanity.Word._make, rows)))
