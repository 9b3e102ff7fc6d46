"""What a new server starts with. Spelled out, so that no later change to the code alters it."""

from typing import Any

from django.apps.registry import Apps
from django.db import migrations

STANDARD = {
    "game": "standard",
    "dice": 5,
    "ladder": "common",
    "ones": "wild",
    "exact_call": False,
    "one_die_round": False,
    "show_and_reroll": False,
}
PRESETS = [
    ("classic", "Classic", "Five dice each and wild 1s. Raise the bid, or call liar.", STANDARD),
    (
        "no-wilds",
        "No wilds",
        "A 1 is only a 1, so every bid is harder to back.",
        STANDARD | {"ones": "plain"},
    ),
    (
        "strict",
        "Strict",
        "Raise the count or the face, never both at once.",
        STANDARD | {"ladder": "strict"},
    ),
    (
        "loose",
        "Loose",
        "A higher face may start again at any count.",
        STANDARD | {"ladder": "loose"},
    ),
    (
        "dudo",
        "Dudo",
        "Bid on 1s at half the count, call exact to win a die back, and play a special round on your last die.",
        STANDARD | {"ones": "dudo", "exact_call": True, "one_die_round": True},
    ),
    (
        "show-and-reroll",
        "Show and reroll",
        "Lay dice in view to reroll the rest before you bid.",
        STANDARD | {"show_and_reroll": True},
    ),
    (
        "poker-duel",
        "Poker duel",
        "Two players claim ever higher poker hands from their own five dice.",
        {"game": "poker_duel", "counters": 3},
    ),
    (
        "one-set",
        "One set",
        "One cup goes round the table, and each claim about it must beat the last.",
        {"game": "one_set", "counters": 3},
    ),
]
BLOCKED_WORDS = ["ass", "asshole", "bitch", "cunt", "fuck", "fucker", "fucking", "shit", "whore"]


def seed(apps: Apps, schema_editor: object) -> None:
    presets: Any = apps.get_model("games", "Preset").objects
    for slug, name, description, rules in PRESETS:
        presets.create(slug=slug, name=name, description=description, rules=rules)
    for word in BLOCKED_WORDS:
        apps.get_model("games", "BlockedWord").objects.create(word=word)


class Migration(migrations.Migration):
    dependencies = [("games", "0001_initial")]
    operations = [migrations.RunPython(seed, migrations.RunPython.noop)]
