"""No tap lands on a control that has only just appeared, or moved."""

import pytest
from playwright.sync_api import expect

from tests.client.tab import game_where, moves_of, opening, raising, two_at_a_table
from tests.support.clients import ok

# How long a control has been there, in milliseconds.
TOO_SOON, SOON_ENOUGH = (0, 120, 250, 450), 500
AGE = "age => document.getAnimations().forEach((animation) => (animation.currentTime = age))"
CONTROL_AT = "([x, y]) => document.elementFromPoint(x, y).closest('a, button, label, dialog')"
COUNT_PRESSES = """
    window.presses = 0;
    document.addEventListener("click", ({ target }) => {
        if (target.closest("a, button, label, dialog")) presses++;
    }, true);
"""


class Hand:
    """It taps a place on the screen, whatever is there by then.

    The page's animations stand still between taps, so a gap is the same on the slowest machine.
    """

    def __init__(self, tab, pointer):
        self.tab, self.page = tab, tab.page
        self.tap = self.page.touchscreen.tap if pointer == "touch" else self.page.mouse.click
        self.page.add_init_script(COUNT_PRESSES)
        devtools = tab.context.new_cdp_session(self.page)
        devtools.send("Animation.enable")
        devtools.send("Animation.setPlaybackRate", {"playbackRate": 0})

    def aim(self, control, across=0.5):
        control.scroll_into_view_if_needed()
        box = control.bounding_box()
        return box["x"] + across * box["width"], box["y"] + box["height"] / 2

    def press(self, control, across=0.5):
        place = self.aim(control, across)
        self.page.evaluate(AGE, SOON_ENOUGH)
        self.tap(*place)
        return place

    def is_kept_from(self, place):
        """Tap too soon, again and again, and give the words of the control that was spared."""
        presses = self.page.evaluate("presses")
        for age in TOO_SOON:
            self.page.evaluate(AGE, age)
            self.tap(*place)
        assert self.page.evaluate("presses") == presses
        self.page.evaluate(AGE, SOON_ENOUGH)
        return self.page.evaluate_handle(CONTROL_AT, place).evaluate("control => control.innerText")


@pytest.fixture
def new_hand(new_tab):
    return lambda player, pointer: Hand(new_tab(player, settling=True, has_touch=True), pointer)


def kinds(player, game):
    return [move["type"] for move in moves_of(player, game)]


@pytest.mark.parametrize("pointer", ["touch", "mouse"])
def test_a_round_with_every_tap_doubled(new_hand, pointer, ann, ben):
    bidder, caller, game = two_at_a_table(ann, ben, preset="no-wilds", turn_seconds=0)
    hand = new_hand(bidder, pointer)
    tab = hand.tab.sit(game)
    bid = hand.press(tab.button("Bid"))
    tab.sees("thinking", ".dock")

    # This turn comes by itself, under a finger that was on its way.
    caller.move(caller.game(game))
    expect(tab.button("Next round")).to_be_visible()
    assert hand.is_kept_from(bid) == "Next round"

    if (view := caller.game(game))["legal"]["bids"]:
        ok(caller.send(view, "bids", {"count": 1, "face": 2}))
    place = hand.press(tab.button("Next round"), across=0.75)
    expect(tab.button("Bid")).to_be_visible()
    assert hand.is_kept_from(place) == "Bid"
    assert kinds(bidder, game) == ["bid"]

    hand.tap(*place)
    tab.sees("thinking", ".dock")
    assert kinds(bidder, game) == ["bid", "bid"]


@pytest.mark.parametrize("pointer", ["touch", "mouse"])
def test_looking_rerolling_and_claiming_with_every_tap_doubled(new_hand, pointer, ann):
    game = game_where(ann, raising, preset="one-set")
    hand = new_hand(ann, pointer)
    tab = hand.tab.sit(game)
    place = hand.press(tab.button("Look"))
    expect(tab.button("Claim")).to_be_visible()
    assert hand.is_kept_from(place) == "Claim"

    hand.press(tab.button("Reroll"))
    hand.press(tab.page.get_by_role("checkbox", name="Die 1"))
    place = hand.press(tab.button("Roll them"))
    expect(tab.button("Claim")).to_be_visible()
    assert hand.is_kept_from(place) == "Claim"

    # At this pace the next turn's button, or a reveal's, follows with nothing in between.
    hand.tap(*place)
    tab.sees("You claim", ".log")
    assert hand.is_kept_from(place)
    assert kinds(ann, game) == ["look", "reroll", "claim"]


def test_dialogs_screens_and_a_page_that_closes_up(new_hand, ann):
    hand = new_hand(ann, "touch")
    tab = hand.tab.sit(game_where(ann, opening))
    liar = hand.aim(tab.button("Liar!"))
    place = hand.press(tab.button("Hint"))
    expect(tab.dialog).to_be_visible()
    assert "Follow the advice" in hand.is_kept_from(place)
    hand.press(tab.button("Close"))
    assert hand.is_kept_from(liar) == "Liar!"

    hand.press(tab.button("Resign"))
    hand.press(tab.dialog.get_by_role("button", name="Resign"))
    assert hand.is_kept_from(hand.aim(tab.button("Rematch"))) == "Rematch"

    hand.press(tab.page.get_by_role("link", name="Liar's Dice"))
    assert hand.is_kept_from(hand.aim(tab.button("Play"))) == "Play"

    # What was above the card slides down into its place, at the foot of the page.
    tab.button("Not now").wait_for()
    tab.page.evaluate("scrollTo(0, document.body.scrollHeight)")
    place = hand.press(tab.button("Not now"))
    expect(tab.button("Not now")).to_be_hidden()
    assert "Ratings" in hand.is_kept_from(place)


def test_controls_that_stay_put_take_taps_as_fast_as_they_come(new_hand, ann):
    hand = new_hand(ann, "touch")
    tab = hand.tab.visit()
    # Each choice here draws the others again.
    easy = hand.aim(tab.page.get_by_role("radio", name="Easy"))
    hand.press(tab.page.get_by_role("radio", name="5"))
    hand.tap(*easy)
    expect(tab.page.get_by_role("radio", name="Easy")).to_be_checked()

    game = game_where(ann, opening, rules={"dice": 6})
    tab.sit(game)
    bid = hand.aim(tab.button("Bid"))
    plus = hand.press(tab.button("Plus one"))
    for _ in range(9):
        hand.tap(*plus)
    hand.tap(*bid)
    tab.sees("You bid", ".log")
    assert moves_of(ann, game)[0]["count"] == 11


def test_keys_and_screen_readers_do_not_wait(new_hand, ann):
    game = game_where(ann, raising, preset="one-set")
    tab = new_hand(ann, "mouse").tab.sit(game)
    # A screen reader presses the control itself, and not a place.
    tab.button("Look").dispatch_event("click")
    tab.button("Claim").press("Enter")
    tab.sees("You claim", ".log")
    assert kinds(ann, game) == ["look", "claim"]


def test_a_program_that_waits_for_each_button_loses_no_click(new_tab, ann):
    game = game_where(ann, raising, preset="one-set")
    tab = new_tab(ann, settling=True).sit(game)
    tab.press("Look")
    tab.press("Claim")
    tab.sees("You claim", ".log")
    assert kinds(ann, game) == ["look", "claim"]


def test_a_screen_takes_no_tap_once_the_address_has_changed(new_tab, ann):
    tab = new_tab(ann)
    # This listens before the router does, which is as late as a tap can be.
    tab.page.add_init_script("""addEventListener("hashchange", () => {
        const play = document.querySelector(".hero .primary");
        const { x, y, width, height } = play.getBoundingClientRect();
        window.hit = document.elementFromPoint(x + width / 2, y + height / 2) === play;
    })""")
    tab.visit().press("Play")
    tab.settle()
    assert tab.page.evaluate("window.hit") is False


def test_a_double_tap_asks_for_one_export(new_tab, ann):
    tab, asked = new_tab(ann).visit("/#/settings"), []
    tab.button("Download my data").wait_for()
    tab.without_waits_of(0.4).page.on("request", lambda request: asked.append(request.url))
    with tab.page.expect_download():
        tab.press("Download my data")
    tab.press("Download my data")
    tab.follow("See how you play")
    tab.sees("Ann", "h1")
    assert sum("/export" in url for url in asked) == 1
