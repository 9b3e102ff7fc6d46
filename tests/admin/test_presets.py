import msgspec
import pytest

from games.admin.preset_form import PresetForm
from games.engine.presets import PRESETS
from games.engine.rules import GAMES
from games.models import Preset
from tests.support.clients import ok

FORM = {
    "name": "House",
    "slug": "house",
    "game": "standard",
    "dice": 5,
    "ladder": "common",
    "ones": "wild",
    "counters": 3,
    "life_counters": 0,
    "loss": "one",
    "exact_when": "over_half",
    "exact_by": "turn",
    "exact_reward": "regain",
}


def page_of(slug, view="change"):
    return f"games/preset/{Preset.objects.get(slug=slug).id}/{view}/"


def test_every_option_of_every_game_has_a_field_with_help(operator):
    page = operator.read("games/preset/add/")
    for rules in GAMES.values():
        for option in msgspec.to_builtins(rules):
            help_text = PresetForm.base_fields[option].help_text
            assert help_text
            assert help_text in page


def test_an_option_that_needs_another_says_so(operator):
    page = operator.read("games/preset/add/")
    assert "call exact. It has no effect without One-die round." in page
    assert "Who may call exact. It has no effect without Exact call." in page


@pytest.mark.parametrize("slug", PRESETS)
def test_the_form_can_make_each_built_in_preset(operator, visitor, slug):
    rules = msgspec.to_builtins(PRESETS[slug])
    operator.submit("games/preset/add/", **FORM | rules)
    assert ok(visitor.get("/presets/house"))["rules"] == rules
    assert rules.items() <= PresetForm(instance=Preset.objects.get(slug="house")).initial.items()


@pytest.mark.parametrize(
    ("fields", "complaint"),
    [
        ({"ones": "dudo", "ladder": "loose"}, "bidding could circle for ever"),
        ({"bonus_hands": True}, "they need life counters"),
        ({"dice": 7}, "Select a valid choice"),
        ({"game": "one_set", "counters": 0}, "Select a valid choice"),
        ({"game": "chess"}, "Select a valid choice"),
        ({"slug": "DUDO"}, "already exists"),
        ({"slug": "classic"}, "already exists"),
        ({"slug": "my house"}, "Enter a valid"),
    ],
)
def test_a_bad_preset_is_refused(operator, fields, complaint):
    assert complaint in operator.submit("games/preset/add/", **FORM | fields)
    assert not Preset.objects.filter(name="House").exists()


def test_another_games_options_do_not_matter(operator):
    fields = {"game": "poker_duel", "ones": "dudo", "ladder": "loose"}
    operator.submit("games/preset/add/", **FORM | fields)
    assert Preset.objects.get(slug="house").rules == PRESETS["poker-duel"]


def test_a_slug_is_lower_case_and_fixed(operator):
    operator.submit("games/preset/add/", **FORM | {"slug": "House"})
    operator.submit(page_of("house"), **FORM | {"slug": "flat", "name": "Flat"})
    assert Preset.objects.get(name="Flat").slug == "house"


def test_classic_is_neither_retired_nor_deleted(operator, visitor):
    operator.submit(
        "daily/dailysettings/", preset=Preset.objects.get(slug="dudo").id, seat_1="easy"
    )
    operator.submit(page_of("classic"), **FORM, retired=True)
    assert operator.post(page_of("classic", "delete"), data={"post": "yes"}).status_code == 403
    assert ok(visitor.get("/presets/classic"))["name"] == "House"


def test_editing_and_retiring_leave_a_running_game_alone(operator, alice):
    game = alice.create(preset="dudo")
    operator.submit(page_of("dudo"), **FORM | {"game": "one_set", "retired": True})
    assert alice.get("/presets/dudo").status_code == 404
    assert alice.play_out(game)["rules"] == game["rules"]


def test_new_rules_under_an_old_description_draw_a_warning(operator):
    def warns(page, **fields):
        return "description still says “Five dice.”" in operator.submit(page, **FORM | fields)

    assert not warns("games/preset/add/", description="Five dice.")
    assert not warns(page_of("house"), description="Five dice.", name="Flat")
    assert warns(page_of("house"), description="Five dice.", dice=3)
    assert not warns(page_of("dudo"), description="Five dice.")


def test_the_link_opens_the_rule_sheet(operator, visitor):
    assert 'href="/api/v1/presets/dudo/sheet"' in operator.get(page_of("dudo")).text
    assert visitor.get("/presets/dudo/sheet").status_code == 200


@pytest.mark.parametrize("name", ["Classic", " CLASSIC ", "Сlassic"])
def test_two_presets_cannot_share_a_name(operator, name):
    form = FORM | {"name": name}
    for page in ("games/preset/add/", page_of("dudo")):
        assert "“Classic” already exists" in operator.submit(page, **form)
    assert "already exists" not in operator.submit(page_of("classic"), **form)


def test_a_change_of_rules_is_logged_with_its_old_and_new_values(operator):
    operator.submit("games/preset/add/", **FORM)
    operator.submit(page_of("house"), **FORM | {"dice": 3, "exact_call": "on", "counters": 9})
    operator.submit("daily/dailysettings/1/change/", preset=2, seat_1="easy", seat_5="sharp")
    log = operator.read("admin/logentry/")
    assert "Changed dice from “5” to “3”. Changed exact call from off to on." in log
    assert "counters" not in log
    assert "preset from “Classic” to “No wilds”. Changed seat 1 from “normal” to “easy”." in log
    assert "Changed seat 3 from “sharp” to nothing." in log
    assert "seat 5" not in log
