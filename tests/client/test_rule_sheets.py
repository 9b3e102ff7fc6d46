"""A game is named and explained by its own rules, whatever becomes of its preset."""

import pytest
from playwright.sync_api import expect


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


def test_a_preset_retired_behind_the_page_goes_with_its_house_rules(new_tab, deployment, ann):
    tab = new_tab(ann).visit()
    presets = tab.page.get_by_role("combobox", name="Rules")
    presets.select_option("one-set")
    tab.press("House rules")
    tab.dialog.locator("[name=counters]").select_option(index=0)
    tab.press("Use these")
    tab.sees("One set, with house rules")
    retire = "UPDATE games_preset SET retired = %s WHERE slug = 'one-set'"
    deployment.sql(retire, True)
    try:
        tab.press("Play")
        tab.sees("Those rules are no longer offered", "#toast")
        expect(presets).to_have_value("classic")
        assert list(ann.games()) == []
        tab.press("Play")
        assert tab.game["rules"] == ann.get("/presets/classic").json()["rules"]
    finally:
        deployment.sql(retire, False)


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
