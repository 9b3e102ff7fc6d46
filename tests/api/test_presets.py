import re

import msgspec
import pytest
from msgspec.structs import replace

from games import sheet
from games.engine.presets import PRESETS
from games.engine.rules import StandardRules, changes
from games.models import Preset
from tests.support.clients import ok, refused
from tests.support.tables import STANDARD_VARIANTS


def test_the_presets_are_listed_in_pages(visitor):
    first = ok(visitor.get("/presets", limit=7))
    second = ok(visitor.get(first["next"]))
    listed = {preset["slug"]: preset["rules"] for preset in first["results"] + second["results"]}
    assert (listed, second["next"]) == (msgspec.to_builtins(PRESETS), None)


def test_editing_or_retiring_a_preset_leaves_its_games_alone(alice):
    game = alice.create(preset="Strict")
    Preset.objects.filter(slug="strict").update(rules=StandardRules(dice=2), retired=True)
    assert alice.game(game) == game
    assert refused(alice.get("/presets/strict")) == (404, "not_found")
    assert refused(alice.post("/games", {"preset": "strict"})) == (400, "invalid")
    assert len(ok(alice.get("/presets"))["results"]) == len(PRESETS) - 1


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
        ("calza", "<b>Ruling:</b> It is played only while three", "On your turn you may"),
        ("zhai", "<b>Ruling:</b> A cup of five different faces", "loses a die"),
        ("spot-on", "every other player loses a counter", "can be called only"),
        ("difference", "loses a die for each one missing", "counter"),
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
        ("zhai", "five pure 2s", "four pure 6s"),
    ],
)
def test_a_sheets_examples_follow_the_ladder(slug, legal, illegal):
    examples = sheet.of(PRESETS[slug])[1].charts[0]
    allowed, refused = examples.rows
    assert examples.caption == "After five 3s, with 15 dice in play"
    assert (allowed.heading, refused.heading) == ("Legal", "Not legal")
    assert legal in allowed.cells
    assert illegal in refused.cells


def test_every_option_that_changes_play_changes_the_sheet():
    for rules in STANDARD_VARIANTS:
        # With one die each nothing is shown, and no round is special.
        rules = replace(rules, dice=max(rules.dice, 2))
        for name in changes(rules):
            plainer = replace(rules, **{name: getattr(StandardRules(), name)})
            assert sheet.of(plainer) != sheet.of(rules), (name, rules)


@pytest.mark.parametrize("slug", PRESETS)
def test_a_games_sheet_outlasts_its_preset(visitor, alice, slug):
    url = alice.create(preset=slug)["sheet_url"]
    page, of_preset = visitor.get(url).text, visitor.get(f"/presets/{slug}/sheet").text
    assert page.split("<main>")[1] == of_preset.split("<main>")[1]

    presets = Preset.objects.filter(slug=slug)
    presets.update(name="Changed", rules=StandardRules(dice=2), retired=slug != "classic")
    assert visitor.get(f"{url}&utm_source=chat").text == page


def test_a_games_sheet_has_the_name_that_an_operator_gave_its_rules(visitor, alice):
    Preset.objects.create(slug="pub", name="Pub night", rules=StandardRules(dice=6))
    Preset.objects.filter(slug="loose").update(name="Easy going")
    for slug, heading in [("pub", "Pub night"), ("loose", "Easy going"), ("classic", "Clásico")]:
        url = alice.create(preset=slug)["sheet_url"]
        assert f": {heading}</h1>" in visitor.get(f"{url}&lang=es").text


def test_a_preset_that_is_edited_to_match_another_does_not_take_its_sheet(visitor, alice):
    Preset.objects.filter(slug="classic").update(rules=PRESETS["no-wilds"])
    assert ": No wilds</h1>" in visitor.get(alice.create(preset="no-wilds")["sheet_url"]).text


def test_a_games_sheet_has_its_overrides_and_not_its_presets_name(visitor, alice):
    page = visitor.get(alice.create(rules={"dice": 3, "exact_call": True})["sheet_url"]).text
    assert "a cup and 3 dice" in page
    assert "Calling exact" in page
    assert "Classic" not in page


def test_a_day_has_the_sheet_of_its_games(visitor, alice):
    url = ok(visitor.get("/daily/today"))["sheet_url"]
    Preset.objects.update(rules=StandardRules(dice=2))
    assert url == ok(visitor.get("/daily/today"))["sheet_url"] == alice.attempt()["sheet_url"]
    assert "a cup and 5 dice" in visitor.get(url).text


@pytest.mark.parametrize(
    "query",
    [
        "",
        "game=one_set&dice=3",
        "game=standard&ones=dudo&ladder=loose",
        "game=standard&exact_call=2",
    ],
)
def test_rules_that_cannot_be_played_have_no_sheet(visitor, query):
    assert refused(visitor.get(f"/rules/sheet?{query}")) == (400, "invalid")
