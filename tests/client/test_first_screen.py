"""What the first screen costs, and the results that wait there."""

import json
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.client.tab import two_at_a_table
from tests.support.clients import ok
from tests.support.programs import eventually

pytestmark = pytest.mark.unbundled

HIDE = """(value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
}"""


def requests_to_open(tab):
    asked = []
    # A slow machine would otherwise count the later checks for news.
    tab.without_waits_of(5)
    tab.page.on("request", lambda request: asked.append(urlsplit(request.url).path))
    tab.visit().page.locator(".home").wait_for()
    tab.page.wait_for_load_state("networkidle")
    return sorted(path.removeprefix("/api/v1") for path in asked if path.startswith("/api/"))


def unseen(player):
    return [result["game_id"] for result in player.inbox()["results"]]


@pytest.mark.parametrize(("locale", "rules"), [("en", "Classic"), ("zh-CN", "经典")])
def test_it_takes_four_requests_however_much_there_is(new_tab, server, ann, ben, locale, rules):
    cy = server.player("Cy")
    for rival in (ben, cy):
        game = ann.beat(rival)
        ok(rival.post(f"/games/{game['id']}/rematch"), 201)
        rival.create(invite=[ann.id])
        ann.join_league(rival.found())
    two_at_a_table(ann, ben)
    ann.attempt()
    tab = new_tab(ann, locale=locale)
    assert requests_to_open(tab) == ["/daily/today", "/games", "/leagues", "/players/me/inbox"]
    expect(tab.page.locator(".tables li")).to_have_count(8)
    expect(tab.page.locator(".leagues li")).to_have_count(2)
    tab.sees(rules, ".invitations")


def test_a_newcomer_has_one_request_and_nothing_about_rivals(new_tab):
    tab = new_tab()
    assert requests_to_open(tab) == ["/daily/today"]
    expect(tab.page.locator("main h2")).to_have_text(["Your table"])
    expect(tab.page.locator(".door b")).to_have_text(["Today's game", "With friends", "Ratings"])


@pytest.mark.parametrize("locale", ["en", "zh-CN"])
def test_the_presets_in_the_page_are_those_of_the_api(new_tab, locale):
    """Otherwise every first screen would redraw its menu under the player's finger."""
    tab = new_tab(locale=locale).without_waits_of(5).visit()
    with tab.page.expect_response("**/presets?*") as answer:
        tab.page.locator(".home").wait_for()
        tab.come_back()
    language = tab.page.locator("html").get_attribute("lang")
    in_page = json.loads(tab.page.locator("#presets").text_content())[language]
    assert json.dumps(in_page) == json.dumps(answer.value.json()["results"])


def test_it_has_the_rank_in_each_league(new_tab, ann, ben):
    ann.found("Alone")
    ann.join_league(ben.found("Together"))
    tab = new_tab(ann).visit()
    rows = tab.page.locator(".leagues li")
    expect(rows.filter(has_text="Together")).to_have_text("Together2 members")
    ann.resign(ann.attempt())
    tab.come_back()
    expect(rows.filter(has_text="Together")).to_contain_text("This week you are #1 of 2.")
    expect(rows.filter(has_text="Alone")).to_contain_text("This week you are #1 of 1.")


def test_a_result_waits_until_it_is_opened(new_tab, ann, ben):
    game = ann.beat(ben)
    tab = new_tab(ben).visit()
    tab.sees("Second placewith Ann", ".results")
    tab.page.reload()
    tab.page.locator(".results a").click()
    tab.page.locator(".scores").wait_for()
    tab.page.go_back()
    tab.sees("Play online")
    expect(tab.page.locator("#awaiting a, .results")).to_have_count(0)
    assert (unseen(ann), unseen(ben)) == ([game["id"]], [])


@pytest.mark.parametrize("page", ["hidden", "unattended"])
def test_a_result_that_nobody_was_there_for_is_not_seen(new_tab, ann, ben, page):
    mover, other, game = two_at_a_table(ann, ben, turn_seconds=0)
    tab, sent = new_tab(mover), []
    tab.page.clock.install()
    tab.page.on("request", lambda request: sent.append(request.method))
    tab.sit(game).settle()
    tab.page.evaluate(HIDE, True) if page == "hidden" else tab.page.clock.fast_forward("01:00:00")
    other.resign(game)
    tab.sees("Rematch", ".dock")
    tab.page.evaluate("fetch('/manifest.json')")
    assert "POST" not in sent
    assert unseen(mover) == [game["id"]]
    tab.page.evaluate(HIDE, False) if page == "hidden" else tab.page.mouse.move(9, 9)
    eventually(lambda: unseen(mover) == [])


def test_results_are_marked_all_at_once_only_when_all_show(new_tab, ann, ben):
    for _ in range(4):
        ann.beat(ben)
    tab = new_tab(ann).visit()
    expect(tab.page.locator(".results li")).to_have_count(3)
    expect(tab.button("Mark all as seen")).to_be_hidden()
    tab.press("Show all")
    tab.press("Mark all as seen")
    expect(tab.page.locator("#awaiting a, .results")).to_have_count(0)
    assert unseen(ann) == []
