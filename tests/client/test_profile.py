"""A player's record, and how they play."""

from playwright.sync_api import expect

from tests.client.tab import establish, pack, two_at_a_table
from tests.support.clients import ok


def test_a_profile_draws_what_was_counted_and_no_share_of_nothing(new_tab, deployment, ann, ben):
    bluffer, caller, game = two_at_a_table(ann, ben, preset="no-wilds")
    ok(bluffer.send(game, "bids", {"count": 10, "face": 6}))
    caller.move(caller.game(game))
    bluffer.resign(game)
    pack(deployment, game)
    establish(deployment, caller, 1777)

    tab = new_tab(bluffer).visit("/#/settings")
    tab.follow("See how you play")
    tab.sees("How you play")
    rings = tab.page.locator(".rings li")
    expect(rings).to_contain_text(["100%Bluffs1 of 1 bid", "0%Not caught0 of 1", "No calls yet"])
    expect(rings.last).not_to_contain_text("%")
    expect(tab.page.locator(".figures dd")).to_have_text(["1", "0"])

    tab.sit(game).page.locator(".plate .person").click()
    tab.follow("See profile")
    tab.sees("How they play")
    expect(rings).to_contain_text(["No bids yet", "No bluffs yet", "100%Right calls1 of 1 call"])
    expect(tab.page.locator(".figures dd")).to_have_text(["1", "1", "1777"])


def test_a_visitor_is_asked_before_becoming_a_player(new_tab, ann):
    tab = new_tab().visit(f"/#/players/{ann.id.upper()}).")
    tab.sees("Profiles are for players")
    assert tab.page.evaluate("localStorage['liarsdice.token']") is None
    tab.press("Become a player")
    tab.sees("Ann", "main h1")
    tab.sees("No game has been finished yet")

    assert ann.delete("/players/me").status_code == 204
    tab.come_back()
    tab.sees("There is no such player")
