"""The table under each option of the standard game, and choosing those options."""

import re

import pytest
from playwright.sync_api import expect

from games.engine.rules import OPTIONS
from tests.client.devices import SHORT_PHONE
from tests.client.tab import game_where, may_call, moves_of, two_at_a_table
from tests.support.clients import ok

NAMES = ["Ann", "Ben", "Cy", "Di", "Ed", "Flo"]


def table_of(server, size, **body):
    """Its people in the order that they will move, and the game."""
    host, *guests = people = [server.player(name) for name in NAMES[:size]]
    game = host.create(open_seats=size - 1, **body)
    for guest in guests:
        game = guest.join(game)
    opener = game["turn"]["seat"]
    return people[opener:] + people[:opener], game


def bid(player, game, count, face):
    ok(player.send(player.game(game), "bids", {"count": count, "face": face}))


def reveal_of(player, game):
    return next(event for event in player.events(game)["events"] if event["type"] == "reveal")


def test_bidding_pure_and_leaving_it(new_tab, ann, ben):
    opener, other, game = two_at_a_table(ann, ben, preset="zhai")
    first, second = (new_tab(each, viewport=SHORT_PHONE).sit(game) for each in (opener, other))
    chosen = "#chosen .wager"
    expect(first.page.locator(chosen)).to_have_accessible_name("three 2s")
    first.choose("Face", "1s")
    expect(first.button("Pure")).to_have_attribute("aria-pressed", "true")
    first.press("Pure")
    expect(first.page.get_by_role("radio", name="2s")).to_be_checked()
    first.choose("Face", "5s")
    first.press("Pure")
    first.press("Bid pure")

    second.sees("pure", ".stake")
    second.sees("pure, no wilds", ".strip")
    assert moves_of(opener, game) == [{"type": "bid", "count": 2, "face": 5, "pure": True}]
    expect(second.page.locator(chosen)).to_have_accessible_name("two pure 6s")
    assert second.misfits(360, 560) == []
    second.press("Pure")
    second.press("Bid")
    first.sees("bids four 6s, so 1s are wild again.", ".log")
    first.sees("1s wild", ".strip")

    first.press("Liar!")
    first.sees(re.compile("loses? a counter"), ".dock")
    expect(first.page.locator(".counter-token")).to_have_count(6)
    expect(first.page.locator(".counter-token.lost")).to_have_count(1)
    first.press("Next round")
    first.sees("Round 2 · 10 dice", ".strip")


def test_five_different_dice_are_shown_to_count_for_nothing(new_tab, ann, ben):
    def deal():
        opener, other, game = two_at_a_table(ann, ben, preset="zhai")
        if len(set(game["you"]["dice"])) == 5:
            return opener, other, game
        opener.resign(game)
        return None

    opener, other, game = next(filter(None, (deal() for _ in range(150))))
    bid(opener, game, 3, max(game["you"]["dice"]))
    tab = new_tab(other, viewport=SHORT_PHONE).sit(game)
    tab.press("Liar!")
    tab.sees("Five different count for nothing.", ".dock")
    cup = tab.page.locator(".seat:not(.viewer)")
    expect(cup.get_by_role("img", name="This cup counts as 0")).to_be_visible()
    expect(cup.locator(".die.match")).to_have_count(0)


def test_exact_out_of_turn_takes_two_taps_on_the_bid_that_stands(new_tab, server):
    (first, second, _, last), game = table_of(server, 4, preset="calza")
    tab = new_tab(last, viewport=SHORT_PHONE).sit(game)
    tab.sees("is thinking")
    expect(tab.button("Call exact")).to_be_hidden()
    bid(first, game, 2, 3)
    tab.button("Call exact").wait_for()
    assert tab.misfits(360, 560) == []
    tab.press("Call exact")
    tab.sees("Call exact on two 3s, out of turn?")
    assert tab.misfits(360, 560) == []

    bid(second, game, 3, 3)
    expect(tab.button("Exact!")).to_be_hidden()
    assert moves_of(last, game) == []
    tab.press("Call exact")
    tab.press("Back")
    tab.press("Call exact")
    tab.press("Exact!")
    tab.sees("bid three 3s, and you called exact", ".dock")


def test_exact_out_of_turn_that_loses_a_race_calls_no_later_bid(new_tab, server):
    (first, second, _, last), game = table_of(server, 4, preset="calza")
    bid(first, game, 2, 3)
    tab = new_tab(last)
    tab.page.route("**/stream?*", lambda route: None)
    tab.sit(game).press("Call exact")
    bid(second, game, 3, 3)
    tab.press("Exact!")
    tab.sees("The game had moved on", "#toast")
    tab.sees("bids three 3s", ".log")
    assert moves_of(last, game) == []


def test_several_seats_lose_at_one_reveal(new_tab, server):
    people, game = table_of(server, 6, preset="spot-on")
    dice = [die for each in people for die in each.game(game)["you"]["dice"]]
    bidder, caller, *_ = people
    bid(bidder, game, dice.count(dice[0]), dice[0])
    tab = new_tab(bidder, viewport=SHORT_PHONE).sit(game)
    tab.sees("is thinking")
    ok(caller.send(caller.game(game), "calls", {"type": "exact"}))
    tab.sees(f"All but {ok(caller.get('/players/me'))['name']} lose a counter", ".dock h2.bad")
    expect(tab.page.locator(".seat.loser")).to_have_count(5)
    expect(tab.page.locator(".counter-token.lost")).to_have_count(5)
    assert tab.misfits(360, 560) == []


def test_a_loss_of_the_difference_is_counted(new_tab, server):
    people, game = table_of(server, 3, preset="difference", rules={"ones": "plain"})
    bidder, caller, _ = people
    dice = [die for each in people for die in each.game(game)["you"]["dice"]]
    rarest = min(range(1, 7), key=dice.count)
    bid(bidder, game, dice.count(rarest) + 3, rarest)
    tab = new_tab(caller).sit(game)
    tab.press("Liar!")
    tab.sees("loses three dice", ".dock")
    tab.press("Next round")
    tab.sees("Round 2 · 12 dice", ".strip")


@pytest.mark.parametrize("preset", ["calza", "zhai", "spot-on", "difference"])
def test_a_whole_game_fits_a_short_phone_and_passes_the_dice_check(new_tab, ann, preset):
    tab = new_tab(ann, viewport=SHORT_PHONE).sit(ann.create(preset=preset, bots=["normal"] * 2))
    while tab.settle() != "result":
        assert tab.misfits(360, 560) == []
        tab.step()
    lives = [seat["lives"] for seat in tab.game["seats"]]
    assert tab.page.locator(".lives > :not(.lost)").count() == sum(lives)
    tab.press("Check the dice")
    expect(tab.dialog.locator(".finding")).to_have_attribute("data-icon", "check")


def test_events_that_the_first_release_stored_are_told_truly(new_tab, ann):
    def as_first_stored(route):
        update = route.fetch().json()
        for event in update["events"]:
            event |= dict.fromkeys(event.keys() & {"lives", "losses", "dice_in_play", "ones_wild"})
        route.fulfill(json=update)

    def holds_a_one(game):
        return may_call(game) and 1 in game["you"]["dice"]

    game = game_where(ann, holds_a_one, bots=["easy"])
    ann.move(game)
    tab = new_tab(ann)
    tab.page.route("**/events?*", as_first_stored)
    tab.sit(game).sees(re.compile("loses? a die"), ".dock")
    expect(tab.page.locator(".die.match")).to_have_count(reveal_of(ann, game)["matches"])
    expect(tab.page.locator(".worth")).to_have_count(0)
    tab.press("Next round")
    expect(tab.page.locator(".strip p").first).to_have_text("Round 2 · 9 dice")


def test_a_newcomer_chooses_by_origin_and_a_host_sets_house_rules(new_tab, ann):
    tab, offered = new_tab(viewport=SHORT_PHONE).visit(), {}
    presets = tab.page.get_by_role("combobox", name="Rules")
    expect(presets.locator("optgroup").first.locator("option")).to_have_count(6)
    for preset in ("One set", "Zhai · Chinese bars"):
        presets.select_option(label=preset)
        tab.press("House rules")
        offered |= tab.dialog.locator("select").evaluate_all(
            "menus => Object.fromEntries(menus.map((menu) => [menu.name, menu.length]))"
        )
        tab.press("Close")
    assert offered == {name: len(it.numbers or it.choices) or 2 for name, it in OPTIONS.items()}

    def choose(option, label):
        tab.dialog.locator(f"[name={option}]").select_option(label=label)

    tab.press("House rules")
    for option, value, named in (("ones", "dudo", "dudo"), ("ladder", "strict", "common")):
        refusal = ann.post("/games", {"preset": "zhai", "rules": {option: value}}).json()
        assert named in refusal["detail"].lower()
        expect(tab.dialog.locator(f"[name={option}]")).to_contain_text(named, ignore_case=True)
    choose("ones", "Not wild")
    conflict = ann.post("/games", {"preset": "zhai", "rules": {"ones": "plain"}}).json()
    assert conflict["cause"] == "conflict"
    expect(tab.dialog.locator(".refusal")).to_have_text(conflict["detail"])
    expect(tab.dialog.locator(".refusal")).to_be_in_viewport()
    tab.press("Use these")
    expect(tab.dialog.locator(".refusal")).to_have_text(conflict["detail"])

    choose("pure_bids", "No")
    expect(tab.dialog.locator(".refusal")).to_be_empty()
    expect(tab.dialog.locator("[name=exact_by]")).to_be_hidden()
    choose("exact_call", "Yes")
    choose("exact_by", "Anyone but the bidder")
    for stake, reward in (("Your dice", "a die"), ("3 counters, and a full cup", "a counter")):
        choose("life_counters", stake)
        expect(tab.dialog.locator("[name=exact_reward]")).to_contain_text(f"Wins {reward} back")
    tab.press("Use these")
    tab.sees("Zhai, with house rules. 1s: Not wild.")
    tab.press("Play")
    changes = {"ones": "plain", "pure_bids": False, "exact_call": True, "exact_by": "anyone"}
    assert tab.game["rules"] == ok(ann.get("/presets/zhai"))["rules"] | changes

    tab.follow("Liar's Dice")
    presets.select_option("dudo")
    tab.press("Play")
    assert tab.game["rules"] == ok(ann.get("/presets/dudo"))["rules"]
