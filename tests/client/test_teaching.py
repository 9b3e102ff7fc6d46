"""Learning to play from the page alone."""

import itertools
import re

import pytest
from playwright.sync_api import expect

from games.engine import hands
from games.engine.presets import PRESETS
from tests.client.catalogues import entries
from tests.client.devices import SHORT_PHONE
from tests.client.tab import game_where, may_call, opening, raising, two_at_a_table
from tests.support.clients import ok

LESSONS = {
    text: key.removeprefix("lessons.")
    for key, text in entries("en").items()
    if key.startswith("lessons.")
}
IN_WORDS = """async ([file, name, calls]) => {
    const words = await import(`/static/client/js/${file}.js`);
    return calls.map((values) => words[name](...values));
}"""


def read_tips(tab):
    """The names of all the lessons on offer now."""
    read = []
    while True:
        read += [LESSONS[text] for text in tab.page.locator(".lesson p:visible").all_inner_texts()]
        if not tab.button("Next tip").is_visible():
            return read
        tab.press("Next tip")


def reveal_of(player, game):
    return next(event for event in player.events(game)["events"] if event["type"] == "reveal")


def test_the_first_game_teaches_each_thing_once_when_it_matters(new_tab, ann):
    game = game_where(ann, raising)
    tab = new_tab(ann).sit(game)
    tab.settle()
    assert read_tips(tab) == [
        "primer.bid", "bid", "raise_or_call", "ones.wild", "hint", "ladder.common",
    ]  # fmt: skip
    tab.press("Liar!")
    tab.button("Next round").wait_for()
    assert read_tips(tab) == ["reveal.dice", "goal.dice", "next_opener"]
    tab.press("Resign")
    tab.confirm("Resign")
    tab.page.locator(".scores").wait_for()
    assert read_tips(tab) == ["points.dice"]

    tab.sit(game_where(ann, opening)).button("Bid").wait_for()
    assert read_tips(tab) == []


@pytest.mark.parametrize(
    ("preset", "wanted", "lessons"),
    [
        ("classic", opening, "primer.bid bid hint"),
        ("show-and-reroll", raising, "primer.bid bid raise_or_call show"),
        ("poker-duel", raising, "primer.claim pick_a_hand top_or_call reroll"),
        ("one-set", raising, "primer.claim look"),
        ("calza", raising, "primer.bid exact out_of_turn"),
        ("zhai", opening, "primer.bid ones.pure bonus_hands open_pure"),
        ("spot-on", raising, "primer.bid exact_for_all.counter"),
        ("difference", raising, "primer.bid show difference"),
    ],
)
def test_a_first_turn_leads_with_the_goal_and_a_worked_bid_and_teaches_its_controls(
    new_tab, ann, preset, wanted, lessons
):
    bots = ["normal"] * (2 if preset == "calza" else 1)
    tab = new_tab(ann, viewport=SHORT_PHONE).sit(game_where(ann, wanted, preset=preset, bots=bots))
    tab.settle()
    first, *rest = read_tips(tab)
    primer, *controls = lessons.split()
    assert (first, [name for name in rest if name in controls]) == (primer, controls)


def test_a_lesson_that_was_crowded_out_comes_later_but_not_after_the_end(new_tab, ann, ben):
    opener, other, game = two_at_a_table(ann, ben, preset="dudo")
    ok(opener.send(game, "bids", {"count": 1, "face": 2}))
    ok(other.send(other.game(game), "bids", {"count": 1, "face": 1}))
    tab = new_tab(opener, viewport=SHORT_PHONE).sit(game)
    expect(tab.button("Next tip")).to_have_text("+7")
    tab.press("Liar!")
    tab.button("Next round").wait_for()
    while LESSONS[tab.page.locator(".lesson p").inner_text()] != "bid":
        tab.press("Next tip")
    expect(tab.button("Next tip")).to_be_visible()
    tab.press("Resign")
    tab.confirm("Resign")
    tab.page.locator(".scores").wait_for()
    assert read_tips(tab) == ["points.dice"]


def test_dismissing_leaves_another_variant_its_own_lessons(new_tab, ann):
    tab = new_tab(ann).sit(game_where(ann, raising))
    tab.press("Dismiss the tips")
    expect(tab.page.locator(".dock")).to_be_focused()
    tab.page.reload()
    tab.settle()
    assert read_tips(tab) == []

    tab.sit(game_where(ann, opening, preset="dudo")).sees("Dudo", ".strip")
    assert read_tips(tab) == ["ones.dudo", "open_on_ones"]
    tab.press("How to play")
    tab.confirm("Show tips again")
    assert read_tips(tab)[0] == "primer.bid"


def test_the_one_die_round_is_taught_as_it_begins(new_tab, ann):
    game = game_where(ann, may_call, preset="dudo", rules={"dice": 2})
    tab = new_tab(ann).sit(game)
    tab.press("Liar!")
    tab.press("Next round")
    tab.sees("one-die", ".strip")
    tab.settle()
    expect(tab.page.locator(".lesson")).to_contain_text("starts a one-die round")


def test_no_lesson_on_wild_1s_waits_into_a_one_die_round(new_tab, ann):
    game = game_where(ann, may_call, preset="dudo", rules={"dice": 2})
    tab = new_tab(ann, viewport=SHORT_PHONE).sit(game)
    tab.press("Liar!")
    tab.press("Next round")
    tab.sees("one-die", ".strip")
    tab.settle()
    assert [name for name in read_tips(tab) if "ones" in name] == []


def test_how_to_play_has_the_lessons_of_the_chosen_rules(new_tab):
    tab, taught = new_tab().visit(), {}
    for preset in PRESETS:
        tab.page.get_by_role("combobox", name="Rules").select_option(preset)
        tab.press("How to play")
        names = [LESSONS[text] for text in tab.dialog.locator("li").all_inner_texts()]
        assert names == [name for name in LESSONS.values() if name in names]
        taught[preset] = set(names)
        tab.press("Close")
    of_house_rules = {"exact_for_counter", "exact_for_all.die", "exact_when.over_half.counter"}
    of_house_rules |= {"exact_when.half.die", "exact_when.half.counter"}
    assert set().union(*taught.values()) == set(LESSONS.values()) - of_house_rules
    assert taught["strict"] - taught["classic"] == {"ladder.strict"}
    assert taught["show-and-reroll"] - taught["classic"] == {"show"}
    assert taught["one-set"] - taught["poker-duel"] == {"claim.one_set", "look"}


def test_how_to_play_on_the_daily_page_has_that_days_rules(new_tab):
    def without_wilds(route):
        day = route.fetch().json()
        route.fulfill(json=day | {"rules": day["rules"] | {"ones": "plain"}})

    tab = new_tab()
    tab.page.route("**/daily/today", without_wilds)
    tab.visit("/#/daily").sees("Deal me in")
    tab.press("How to play")
    tab.sees("Nothing is wild here", "dialog")


def test_no_tip_moves_a_control_on_a_small_phone(new_tab, ann):
    game = game_where(ann, raising, preset="dudo", bots=["normal"] * 5)
    tab = new_tab(ann, locale="es", viewport=SHORT_PHONE).sit(game)
    tab.settle()
    places = """() => [...document.querySelectorAll(".dock button, .dock label, .how-to-play")]
        .map((control) => control.getBoundingClientRect().toJSON())"""
    first = tab.page.evaluate(places)
    assert all(box["top"] >= 0 and box["bottom"] <= SHORT_PHONE["height"] for box in first)
    way_out = tab.button("Quitar los consejos").bounding_box()
    while tab.button("Otro consejo").is_visible():
        tab.press("Otro consejo")
        assert tab.page.evaluate(places) == first
        assert tab.button("Quitar los consejos").bounding_box() == way_out
    tab.press("Quitar los consejos")
    assert tab.page.evaluate(places) == first


def test_every_roll_and_every_count_has_a_clear_name(new_tab):
    page = new_tab().visit("/#/nowhere").page
    rolls = list(itertools.combinations_with_replacement(range(1, 7), 5))
    named = page.evaluate(IN_WORDS, ["words", "bestHand", [[list(roll)] for roll in rolls]])
    assert [hands.rank(**hand) for hand in named] == [hands.best_rank(roll) for roll in rolls]

    bids = [[{"count": count, "face": 2}] for count in range(1, 37)]
    said = page.evaluate(IN_WORDS, ["words", "bid", bids])
    assert said[12] == "thirteen 2s"
    assert all(re.fullmatch(r"[a-z-]+ 2s?", bid) for bid in said)


def test_rerolls_and_long_odds_are_worded_as_a_why_words_them(new_tab):
    page = new_tab().visit("/#/nowhere").page
    reroll = ["review.better", {"move": "reroll", "positions": [0, 2, 4]}, [5, 3, 1, 3, 5]]
    said = page.evaluate(IN_WORDS, ["teaching/moves", "aboutMove", [reroll]])
    assert said == ["Better: reroll one 1 and two 5s"]
    chances = [[0], [1e-12], [0.006], [0.994], [0.996], [1]]
    said = page.evaluate(IN_WORDS, ["teaching/moves", "percent", chances])
    assert said == ["0%", "<1%", "1%", "99%", ">99%", "100%"]


def test_a_poker_reveal_names_the_hand(new_tab, ann):
    game = game_where(ann, may_call, preset="poker-duel")
    tab = new_tab(ann).sit(game)
    tab.press("Liar!")
    tab.button("Next round").wait_for()
    [cup] = reveal_of(ann, game)["hands"]
    found = hands.HANDS[hands.best_rank(tuple(cup["dice"]))]
    faces = dict(zip(("first", "second"), (f"{face}s" for face in found.faces), strict=False))
    name = entries("en")[f"game.claim.{found.hand}"].format(**faces)
    tab.sees(re.compile(f"make (only )?{name}"), ".dock")


def test_an_exact_call_with_dice_to_spare_gets_no_tick(new_tab, ann):
    def call_exact():
        game = game_where(ann, may_call, preset="dudo", bots=["easy"])
        ok(ann.post(f"/games/{game['id']}/calls", {"version": game["version"], "type": "exact"}))
        return game, reveal_of(ann, game)

    calls = (call_exact() for _ in range(40))
    game = next(game for game, reveal in calls if reveal["holds"] and reveal["loser"] == 0)
    tab = new_tab(ann).sit(game)
    expect(tab.page.locator(".tally use")).to_have_attribute("href", "#cross")
    expect(tab.page.locator(".tally")).to_have_class("tally")


def test_the_dice_check_says_when_it_saw_the_commitment(new_tab, ann):
    early, late, unseen = (game_where(ann, opening) for _ in range(3))
    tab = new_tab(ann)
    ann.move(late)
    for game in (early, late):
        tab.sit(game).settle()
        tab.visit("/#/nowhere").sees("Nothing under this cup")
    for game, finding in [
        (early, "none of them was changed"),
        (late, "did not see the commitment before the game, only part of the way through"),
        (unseen, "did not see the commitment before the game, so it cannot tell"),
    ]:
        tab.sit(ann.resign(game)).play_until("result")
        tab.press("Check the dice")
        tab.sees(finding, "dialog")
        tab.visit("/#/nowhere").sees("Nothing under this cup")
