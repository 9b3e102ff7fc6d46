"""Links and phrases that several pages share."""

from collections.abc import Sequence

from django.db.models import Model
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString

from games.bots import Level
from games.engine.dice import Seed
from games.engine.rules import Rules, StandardRules

GAME_NAMES = {"standard": "Standard", "poker_duel": "Poker duel", "one_set": "One set"}


def link(model: type[Model], pk: object, text: object) -> SafeString:
    url = reverse(f"admin:{model._meta.app_label}_{model._meta.model_name}_change", args=[pk])
    return format_html('<a href="{}">{}</a>', url, text)


def bots(levels: Sequence[Level]) -> str:
    return ", ".join(level.capitalize() for level in levels)


def seed(secret: bytes | memoryview, *, published: bool) -> tuple[str, str]:
    """Its commitment, and what may be shown of it."""
    return Seed(bytes(secret)).commitment, secret.hex() if published else "Not published yet"


def rules(rules: Rules) -> str:
    game = GAME_NAMES[rules.game]
    if not isinstance(rules, StandardRules):
        return f"{game}: {rules.counters} {'counter' if rules.counters == 1 else 'counters'}"
    options = {
        f"{rules.dice} {'die' if rules.dice == 1 else 'dice'}": True,
        f"{rules.ladder} ladder": True,
        f"{rules.ones} 1s": True,
        "exact call": rules.exact_call,
        "one-die round": rules.one_die_round,
        "show and reroll": rules.show_and_reroll,
    }
    return f"{game}: {', '.join(option for option, chosen in options.items() if chosen)}"
