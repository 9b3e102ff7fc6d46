"""Hints and reviews, on a small phone."""

import re

import pytest
from playwright.sync_api import expect

from tests.client.devices import SHORT_PHONE
from tests.client.tab import game_where, may_call, moves_of, raising
from tests.support.clients import ok

# How far the lowest edge of these parts lies below the box that scrolls them.
CUT_OFF = """(parts) => Math.max(...parts.map((part) => part.getBoundingClientRect().bottom))
    - document.querySelector(".hint").getBoundingClientRect().bottom"""
TALLEST = "(parts) => Math.max(...parts.map((part) => part.offsetHeight))"


def hint_for(player, game):
    return ok(player.get(f"/games/{game['id']}/hint"))


@pytest.mark.parametrize(("locale", "label"), [("en", "Hint"), ("es", "Pista")])
@pytest.mark.parametrize("preset", ["dudo", "zhai"])
def test_a_hint_shows_its_figure_and_its_whole_chart(new_tab, ann, preset, locale, label):
    game = game_where(ann, raising, preset=preset, bots=["normal"] * 5)
    tab = new_tab(ann, locale=locale, viewport=SHORT_PHONE).sit(game)
    tab.press(label)
    shown = tab.dialog.locator(".chance b").inner_text()
    assert abs(int(shown.strip("<>%\N{NBSP}")) - 100 * hint_for(ann, game)["advice_chance"]) <= 1
    assert tab.dialog.locator(".chart .foot").evaluate_all(CUT_OFF) <= 0


def test_a_bluff_is_offered_apart_and_can_be_played(new_tab, ann):
    game = game_where(ann, lambda game: hint_for(ann, game)["bluff"], bots=["normal"] * 2)
    bluff = hint_for(ann, game)["bluff"]
    tab = new_tab(ann, viewport=SHORT_PHONE).sit(game)
    tab.press("Hint")
    tab.sees(bluff["why"], ".bluff")
    with tab.page.expect_response(lambda response: response.request.method == "POST"):
        tab.confirm("Bluff")
    played = moves_of(ann, game)[0]
    assert (played["count"], played["face"]) == (bluff["move"]["count"], bluff["move"]["face"])


@pytest.mark.parametrize(
    ("locale", "label"), [("en", "Review my moves"), ("es", "Repasar jugadas")]
)
@pytest.mark.parametrize("preset", ["difference", "one-set"])
def test_every_entry_of_a_review_fits_the_screen(new_tab, ann, rng, preset, locale, label):
    game = ann.play_out(ann.create(preset=preset, bots=["normal"] * 2), rng)
    tab = new_tab(ann, locale=locale, viewport=SHORT_PHONE).sit(game)
    tab.press(label)
    room = tab.dialog.locator(".review").bounding_box()["height"]
    assert tab.dialog.locator("li").evaluate_all(TALLEST) <= room


def test_a_hint_and_a_review_say_why(new_tab, ann, rng):
    game = game_where(ann, may_call)
    tab = new_tab(ann).sit(game)
    tab.press("Hint")
    tab.sees(ok(ann.get(f"/games/{game['id']}/hint"))["why"], "dialog")

    ann.play_out(game, rng)
    moves = ok(ann.get(f"/games/{game['id']}/review"))["moves"]
    tab.page.reload()
    tab.press("Review my moves")
    expect(tab.dialog.locator(".rows .why")).to_have_text([move["why"] for move in moves])
    first = tab.dialog.locator(".rows li").first
    expect(first).to_contain_text(
        f"10 dice in play. You had {' '.join(map(str, moves[0]['dice']))}"
    )
    expect(tab.dialog.locator("h3").first).to_have_text("What decided the game")
    expect(tab.dialog.locator(".moments li")).to_have_count(3)
    expect(tab.dialog.locator(".moments .why").last).to_have_text(moves[-1]["why"])


def test_a_claim_is_given_no_odds_from_dice_rerolled_after_it(new_tab, ann):
    game = game_where(ann, lambda game: game["legal"]["look"], preset="one-set", bots=["normal"])
    game = ok(ann.send(game, "looks", {}))["game"]
    game = ok(ann.send(game, "rerolls", {"positions": [0, 1, 2, 3, 4]}))["game"]
    tab = new_tab(ann).sit(game)
    tab.press("Hint")
    tab.sees(re.compile(r"The last claim is [^(]+\. The odds"), "dialog")

    ann.play_out(game)
    tab.page.reload()
    tab.press("Review my moves")
    settings = tab.dialog.locator(".rows small")
    expect(settings.nth(1)).to_contain_text("chance that it held")
    expect(settings.nth(2)).to_have_text(re.compile(r"You faced [^(]+\.$"))
