"""A game is named and explained by its own rules, whatever becomes of its preset."""

import json
from functools import partial

import pytest
from playwright.sync_api import expect

from tests.client.tab import Tab


def sheet_of(tab):
    with tab.context.expect_page() as sheet:
        tab.follow("Rule sheet")
    return sheet.value


def test_overridden_rules_are_house_rules_everywhere(new_tab, ann):
    solo, waiting = ann.create(rules={"dice": 2}), ann.create(rules={"dice": 3}, open_seats=1)
    tab = new_tab(ann).visit()
    expect(tab.page.locator(".rows strong")).to_have_text(["House rules"] * 2)
    for game, where in ((solo, ".strip"), (waiting, ".eyebrow")):
        tab.sit(game).sees("House rules", where)
        expect(sheet_of(tab)).to_have_url(game["sheet_url"])


@pytest.mark.parametrize(
    "learns", [lambda tab: tab.press("Play"), Tab.come_back], ids=["play", "return"]
)
def test_a_preset_retired_behind_the_page_goes_with_its_house_rules(
    new_tab, deployment, ann, learns
):
    tab = new_tab(ann).without_waits_of(5).visit()
    presets = tab.page.get_by_role("combobox", name="Rules")
    presets.select_option("one-set")
    tab.press("House rules")
    tab.dialog.locator("[name=counters]").select_option(index=0)
    tab.press("Use these")
    tab.sees("One set, with house rules")
    retire = "UPDATE games_preset SET retired = %s WHERE slug = 'one-set'"
    deployment.sql(retire, True)
    try:
        learns(tab)
        tab.sees("Those rules are no longer offered", "#toast")
        expect(presets).to_have_value("classic")
        assert list(ann.games()) == []
        tab.press("Play")
        assert tab.game["rules"] == ann.get("/presets/classic").json()["rules"]
    finally:
        deployment.sql(retire, False)


@pytest.fixture
def edit_no_wilds(deployment):
    """Gives a function that leaves the preset two dice, and describes it so."""
    edit = "UPDATE games_preset SET rules = %s, description = %s WHERE slug = 'no-wilds'"
    [before] = deployment.sql("SELECT rules, description FROM games_preset WHERE slug = 'no-wilds'")
    yield partial(
        deployment.sql, edit, json.dumps(json.loads(before[0]) | {"dice": 2}), "Two each."
    )
    deployment.sql(edit, *before)


@pytest.mark.parametrize("path", ["/", "/#/friends"])
def test_an_edited_preset_is_shown_on_a_return(new_tab, edit_no_wilds, path):
    tab = new_tab().without_waits_of(5).visit(path)
    presets = tab.page.get_by_role("combobox", name="Rules")
    presets.select_option("no-wilds")
    edit_no_wilds()
    tab.come_back()
    tab.sees("Two each.")
    expect(presets).to_have_value("no-wilds")


def test_an_edit_keeps_what_was_typed_and_ends_the_choice_of_house_rules(new_tab, edit_no_wilds):
    tab = new_tab().without_waits_of(5).visit("/#/friends")
    tab.enter("Your name", "Newt")
    tab.page.get_by_role("combobox", name="Rules").select_option("no-wilds")
    tab.press("House rules")
    edit_no_wilds()
    tab.come_back()
    tab.sees("Two each.")
    tab.sees("These rules were changed", "#toast")
    expect(tab.dialog).to_be_hidden()
    expect(tab.page.get_by_label("Your name")).to_have_value("Newt")


def test_a_house_rule_that_the_preset_adopts_is_no_longer_one(new_tab, edit_no_wilds):
    tab = new_tab().without_waits_of(5).visit()
    tab.page.get_by_role("combobox", name="Rules").select_option("no-wilds")
    tab.press("House rules")
    tab.dialog.locator("[name=dice]").select_option(index=1)
    tab.press("Use these")
    tab.sees("No wilds, with house rules")
    edit_no_wilds()
    tab.come_back()
    tab.sees("Two each.")


def test_an_invitation_has_the_name_of_an_edited_preset(new_tab, edit_no_wilds, ann, ben):
    ann.beat(ben)
    tab = new_tab(ben)
    tab.page.clock.install()
    tab.visit().sees("Play")
    with tab.page.expect_response("**/presets?*"):
        tab.page.clock.fast_forward(31_000)
    edit_no_wilds()
    ann.create(preset="no-wilds", invite=[ben.id])
    tab.page.clock.fast_forward(31_000)
    tab.sees("No wilds", ".invitations")


def test_a_game_says_so_if_its_preset_was_edited_behind_the_page(new_tab, edit_no_wilds):
    tab = new_tab().without_waits_of(5).visit()
    tab.page.get_by_role("combobox", name="Rules").select_option("no-wilds")
    edit_no_wilds()
    tab.press("Play")
    tab.sees("These rules were changed", "#toast")


def test_the_sheet_outlives_its_preset(new_tab, deployment, ann):
    tab = new_tab(ann).sit(ann.create(preset="strict"))
    tab.sees("Strict", ".strip")
    retire = "UPDATE games_preset SET retired = %s WHERE slug = 'strict'"
    deployment.sql(retire, True)
    try:
        expect(sheet_of(tab).get_by_role("heading", level=1)).to_contain_text("Strict")
    finally:
        deployment.sql(retire, False)


@pytest.mark.parametrize("lang", ["en", "es", "zh"])
def test_a_sheet_fills_the_width_of_a_phone_and_no_more(new_tab, lang):
    tab = new_tab()
    for slug in ("one-set", "dudo", "zhai"):
        page = tab.visit(f"/api/v1/presets/{slug}/sheet?lang={lang}").page
        assert page.evaluate("document.documentElement.scrollWidth") == 360
        assert min(cell.bounding_box()["width"] for cell in page.locator("td").all()) > 180
        assert min(each.bounding_box()["height"] for each in page.locator("nav > *").all()) >= 44


def test_a_sheet_prints_without_its_buttons(new_tab):
    tab = new_tab().visit("/api/v1/presets/dudo/sheet")
    tab.page.evaluate("addEventListener('beforeprint', () => { document.title = 'Printing' })")
    tab.press("Print")
    expect(tab.page).to_have_title("Printing")
    tab.page.emulate_media(media="print")
    expect(tab.page.locator("nav")).to_be_hidden()


@pytest.mark.parametrize("lang", ["en", "es", "zh"])
def test_the_longest_sheets_print_on_one_page(new_tab, lang):
    tab = new_tab()
    for slug in ("zhai", "calza", "one-set"):
        page = tab.visit(f"/api/v1/presets/{slug}/sheet?lang={lang}").page
        assert page.pdf(format="Letter").count(b"/Type /Page\n") == 1, slug


def test_a_sheet_leads_back_however_it_was_reached(new_tab, server, ann):
    game = ann.create()
    tab = new_tab(ann).sit(game)
    sheet = sheet_of(tab)
    sheet.wait_for_load_state()
    with sheet.expect_event("close"):
        sheet.evaluate("setTimeout(() => document.querySelector('#back').click())")

    tab.page.evaluate("url => { location.href = url }", game["sheet_url"])
    tab.page.wait_for_url(game["sheet_url"])
    tab.follow("Back to the game")
    expect(tab.page).to_have_url(f"{server.url}/#/games/{game['id']}")

    stranger = new_tab().visit(game["sheet_url"])
    stranger.follow("Back to the game")
    expect(stranger.page).to_have_url(f"{server.url}/")
