"""Holding names to the blocked words."""

from uuid import UUID

from games import names, profanity
from games.errors import Invalid
from games.language import say
from games.models import BlockedWord, Player

# How many likely names a search for holders reads before it stops.
MOST_EXAMINED = 5000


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


def holders(blocked: BlockedWord) -> tuple[list[UUID], bool]:
    """The players whose names this word would refuse, and whether that is all of them."""
    word = profanity.Word(blocked.word, blocked.anywhere)
    likely = Player.objects.filter(folded_name__regex=profanity.rough_pattern(word))
    rows = list(likely.values_list("id", "name")[:MOST_EXAMINED])
    found = profanity.Filter([word])
    return [id for id, name in rows if name and found.word_in(name)], len(rows) < MOST_EXAMINED


def _filter() -> profanity.Filter:
    rows = BlockedWord.objects.values_list("word", "anywhere")
    return profanity.filter_of(tuple(map(profanity.Word._make, rows)))
