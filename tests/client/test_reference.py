"""The page at /api/docs."""

import pytest
from playwright.sync_api import expect


@pytest.fixture
def tab(new_tab):
    tab = new_tab()
    tab.page.set_viewport_size({"width": 1280, "height": 900})
    return tab.visit("/api/docs")


def opened(tab, operation):
    block = tab.page.locator(f"#operations-{operation}")
    block.locator(".opblock-summary-control").click()
    block.locator(".responses-table .example").first.wait_for()
    return block


def test_bid_says_where_version_comes_from_and_shows_its_own_errors_briefly(tab):
    bid = opened(tab, "games-bid")
    expect(bid.locator(".opblock-description").first).to_contain_text("version is game.version")
    expect(bid.locator('[data-code="422"] pre')).to_contain_text('"reason": "must_open"')
    expect(bid.locator('[data-code="422"] pre')).to_be_visible()
    expect(bid.get_by_text("throttled").first).to_be_visible()
    assert bid.bounding_box()["height"] < 3000


def test_the_token_outlasts_a_reload(tab, ann):
    tab.press("Authorize")
    form = tab.page.locator(".modal-ux form", has_text="token (http, Bearer)")
    form.get_by_role("textbox").fill(ann.token)
    form.get_by_role("button", name="Apply credentials").click()
    tab.page.reload()
    me = opened(tab, "players-get_player")
    tab.press("Try it out")
    tab.press("Execute")
    expect(me.locator(".live-responses-table")).to_contain_text(ann.id)
