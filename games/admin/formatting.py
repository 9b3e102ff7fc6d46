"""Links and phrases that several pages share."""

from collections.abc import Sequence

from django.db.models import Model
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString

from games.bots import Level
from games.engine.dice import Seed
from games.engine.options import Option
from games.engine.rules import OPTIONS, Rules, changes

GAME_NAMES = {"standard": "Standard", "poker_duel": "Poker duel", "one_set": "One set"}
_ALWAYS_TOLD = {"dice", "ladder", "ones", "counters"}


def link(model: type[Model], pk: object, text: object) -> SafeString:
    url = reverse(f"admin:{model._meta.app_label}_{model._meta.model_name}_change", args=[pk])
    return format_html('<a href="{}">{}</a>', url, text)


def bots(levels: Sequence[Level]) -> str:
    return ", ".join(level.capitalize() for level in levels)


def seed(secret: bytes | memoryview, *, published: bool) -> tuple[str, str]:
    """Its commitment, and what may be shown of it."""
    return Seed(bytes(secret)).commitment, secret.hex() if published else "Not published yet"


def rules(rules: Rules) -> str:
    """The options that say most about a game, and any other that is not at its default."""
    told = _ALWAYS_TOLD | changes(rules).keys()
    names = (name for name in rules.__struct_fields__ if name in told)
    phrases = (_phrase(OPTIONS[name], getattr(rules, name)) for name in names)
    return f"{GAME_NAMES[rules.game]}: {', '.join(phrases)}"


def _phrase(option: Option, value: object) -> str:
    if option.numbers:
        return f"{value} {option.about.singular if value == 1 else option.label}"
    if not option.choices:
        return option.label
    choice = str(value).replace("_", " ")
    return (
        f"{choice} {option.label}" if option.name in _ALWAYS_TOLD else f"{option.label}: {choice}"
    )
