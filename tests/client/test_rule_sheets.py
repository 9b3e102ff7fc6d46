"""A game is named and explained by its own rules, whatever becomes of its preset."""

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


def test_the_sheet_outlives_its_preset(new_tab, deployment, ann):
    tab = new_tab(ann).sit(ann.create(preset="strict"))
    tab.sees("Strict", ".strip")
    retire = "UPDATE games_preset SET retired = %s WHERE slug = 'strict'"
    deployment.sql(retire, True)
    try:
        expect(sheet_of(tab).get_by_role("heading", level=1)).to_contain_text("Strict")
    finally:
        deployment.sql(retire, False)
