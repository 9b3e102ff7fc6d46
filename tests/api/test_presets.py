import re

import msgspec
import pytest

from games import sheet
from games.engine.presets import PRESETS
from games.engine.rules import StandardRules
from games.models import Preset
from tests.support.clients import ok, refused


def test_the_eight_presets_are_listed_in_pages(visitor):
    first = ok(visitor.get("/presets", limit=5))
    second = ok(visitor.get(first["next"]))
    listed = {preset["slug"]: preset["rules"] for preset in first["results"] + second["results"]}
    assert (listed, second["next"]) == (msgspec.to_builtins(PRESETS), None)


def test_editing_or_retiring_a_preset_leaves_its_games_alone(alice):
    game = alice.create(preset="Strict")
    Preset.objects.filter(slug="strict").update(rules=StandardRules(dice=2), retired=True)
    assert alice.game(game) == game
    assert refused(alice.get("/presets/strict")) == (404, "not_found")
    assert refused(alice.post("/games", {"preset": "strict"})) == (400, "invalid")
    assert len(ok(alice.get("/presets"))["results"]) == 7


def printed(visitor, slug):
    response = visitor.get(f"/presets/{slug}/sheet")
    assert response.headers["content-type"].startswith("text/html")
    return re.sub(r"\s+", " ", response.text)


@pytest.mark.parametrize(
    ("slug", "says", "omits"),
    [
        ("classic", "nobody bids on them", "Calling exact"),
        ("no-wilds", "1s are not wild", "a third"),
        ("strict", "Never change both", "any face, or"),
        ("loose", "Never go back", "Never change both"),
        ("dudo", "The one-die round", "Showing dice"),
        ("show-and-reroll", "Showing dice", "The one-die round"),
        ("poker-duel", "lift only the claimant's cup", "passes the cup"),
        ("one-set", "passes the cup", "1s are wild"),
    ],
)
def test_a_sheet_tells_its_own_rules_and_no_others(visitor, slug, says, omits):
    page = printed(visitor, slug)
    assert says in page
    assert omits not in page


def test_an_edited_presets_sheet_is_true_and_its_name_is_text(visitor):
    rules = StandardRules(dice=3, exact_call=True)
    Preset.objects.filter(slug="classic").update(name="<i>Ours", rules=rules)
    page = printed(visitor, "classic")
    assert "a cup and 3 dice" in page
    assert "Calling exact" in page
    assert "&lt;i&gt;Ours" in page


@pytest.mark.parametrize(
    ("slug", "legal", "illegal"),
    [
        ("classic", "six 2s", "one 4"),
        ("strict", "five 4s", "six 4s"),
        ("loose", "one 4", "six 2s"),
        ("dudo", "three 1s", "two 1s"),
    ],
)
def test_a_sheets_examples_follow_the_ladder(slug, legal, illegal):
    examples = sheet.of(PRESETS[slug]).examples[0]
    assert examples.after == "five 3s"
    assert legal in examples.legal
    assert illegal in examples.illegal
