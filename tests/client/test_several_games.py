"""Keys, titles and messages, for a player with several games on the go."""

from playwright.sync_api import expect

from tests.client.tab import game_where, may_call, moves_of, opening, two_at_a_table
from tests.support.clients import ok


def test_keys_are_shortcuts_in_the_hand_menu_too(new_tab, ann):
    game = game_where(ann, opening, preset="poker-duel")
    tab = new_tab(ann).sit(game)
    menu = tab.page.get_by_role("combobox", name="Hand")
    menu.select_option("high_straight")
    menu.focus()
    tab.page.keyboard.type("lrfp")
    expect(menu).to_have_value("high_straight")
    tab.page.keyboard.type("c")
    tab.sees("You claim a high straight.", ".log")
    assert moves_of(ann, game)[0]["hand"] == "high_straight"


def test_no_two_open_games_look_alike(new_tab, ann):
    for _ in range(3):
        ann.create(open_seats=1)
    rows = new_tab(ann).visit().page.locator(".tables li")
    expect(rows).to_have_count(3)
    assert len(set(rows.all_inner_texts())) == 3


def test_a_reveal_waits_through_another_game_and_on_another_device(new_tab, ann):
    game, other = game_where(ann, may_call), game_where(ann, opening, preset="poker-duel")
    tab = new_tab(ann).sit(game)
    tab.press("Liar!")
    tab.sees("you called liar", ".dock")
    tab.sit(other).button("Claim").wait_for()
    tab.sit(game).sees("you called liar", ".dock")
    new_tab(ann).sit(game).sees("you called liar", ".dock")

    tab.press("Next round")
    tab.sees("Round 2", ".strip")
    tab.sit(other).button("Claim").wait_for()
    tab.sit(game).sees("Round 2", ".strip")


def test_the_title_shows_your_turn_behind_a_reveal_and_on_the_first_screen(new_tab, ann, ben):
    mover, caller, game = two_at_a_table(ann, ben, rules={"ones": "plain"})
    tab = new_tab(mover).sit(game)
    ok(
        mover.post(
            f"/games/{game['id']}/bids", {"version": game["version"], "count": 10, "face": 6}
        )
    )
    tab.sees("thinking", ".dock")
    expect(tab.page).to_have_title("No wilds · Liar's Dice")
    caller.move(caller.game(game))
    tab.button("Next round").wait_for()
    expect(tab.page).to_have_title("Your turn · Liar's Dice")
    tab.follow("Liar's Dice")
    tab.sees("Your open games")
    expect(tab.page).to_have_title("Your turn · Liar's Dice")


def test_no_message_is_meant_for_a_programmer(new_tab, ann):
    tab = new_tab(ann).visit("/#/settings")
    refusal = tab.page.locator(".refusal:not(:empty)")
    tab.enter("Your name", "W" * 500)
    tab.press("Save")
    expect(refusal).to_contain_text("characters")
    expect(refusal).not_to_contain_text("name:")
    for address in ("/#/games/no-such-game", "/#/daily/1-2"):
        tab.visit(address).sees("Nothing under this cup")
        expect(tab.page.locator("main")).not_to_contain_text("/api")
