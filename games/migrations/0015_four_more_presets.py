"""Four presets, spelled out so that no later change to the code alters them."""

from typing import Any

from django.apps.registry import Apps
from django.db import migrations

from games.names import likeness

PRESETS: list[tuple[str, str, str, dict[str, object]]] = [
    (
        "calza",
        "Calza",
        "As in the boxed game: anyone may call exact, and a last die fixes the face.",
        {
            "ones": "dudo",
            "exact_call": True,
            "exact_when": "three_seats",
            "exact_by": "anyone",
            "one_die_round": True,
            "palifico": True,
        },
    ),
    (
        "zhai",
        "Zhai",
        "As in Chinese bars: full cups, bonus hands, and pure bids with no wild 1s.",
        {"life_counters": 3, "pure_bids": True, "bonus_hands": True},
    ),
    (
        "spot-on",
        "Spot on",
        "As in video games: two lives, and a right exact call costs everybody else.",
        {
            "ones": "plain",
            "life_counters": 2,
            "exact_call": True,
            "exact_when": "always",
            "exact_reward": "others_lose",
        },
    ),
    (
        "difference",
        "Difference",
        "As in the board game: you lose as many dice as you were wrong by.",
        {"ones": "dudo", "loss": "difference", "show_and_reroll": True},
    ),
]


def seed(apps: Apps, schema_editor: object) -> None:
    """An operator's preset keeps its slug and its name. Ours is then left out, or numbered."""
    presets: Any = apps.get_model("games", "Preset").objects
    for slug, name, description, options in PRESETS:
        if not presets.filter(slug=slug).exists():
            label = likeness.labels((*presets.values_list("name", flat=True), name))[-1]
            rules = {"game": "standard", **options}
            presets.create(slug=slug, name=label, description=description, rules=rules)


class Migration(migrations.Migration):
    dependencies = [("games", "0014_what_outlives_games")]
    operations = [migrations.RunPython(seed, migrations.RunPython.noop)]
