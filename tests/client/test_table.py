"""Playing against computers."""

import re

from playwright.sync_api import expect

from tests.client.tab import game_where, may_call, moves_of, opening, raising, two_at_a_table
from tests.support.clients import ok


def test_reloading_the_first_screen_opens_no_game(new_tab):
    tab = new_tab().visit()
    tab.press("Play")
    tab.settle()
    tab.page.go_back()
    tab.sees("Your open games")
    tab.page.reload()
    tab.page.locator(".home, .table").wait_for()
    assert tab.page.url == f"{tab.server.url}/"


def test_play_starts_a_classic_game_that_survives_reloading_and_closing(new_tab):
    tab = new_tab().visit()
    tab.press("Play")
    tab.play_until("turn")
    game = tab.game
    assert (game["preset"], game["mode"]) == ("classic", "solo")
    your_dice = f"Your dice: {', '.join(map(str, game['you']['dice']))}"

    tab.page.reload()
    expect(tab.page.get_by_role("img", name=your_dice)).to_be_visible()
    tab.page.close()
    tab.page = tab.context.new_page()
    expect(tab.visit().page.get_by_role("img", name=your_dice)).to_be_visible()
    assert tab.game == game

    tab.play_until("result")
    finished = tab.game
    assert finished["status"] == "finished"
    expect(tab.page.locator(".scores .you b")).to_have_text(str(finished["seats"][0]["points"]))

    tab.press("Review my moves")
    review = ok(tab.player.get(f"/games/{game['id']}/review"))["moves"]
    expect(tab.dialog.locator(".badge")).to_have_text([m["verdict"].title() for m in review])
    tab.press("Close")
    tab.press("Check the dice")
    tab.sees(re.compile(r"All \d+ dice match the seed"), "dialog")
    tab.press("Close")

    tab.press("Rematch")
    expect(tab.page).not_to_have_url(re.compile(game["id"]))
    assert tab.game["status"] == "playing"


def test_the_first_screen_sets_the_table_and_lists_open_games(new_tab):
    tab = new_tab().visit()
    tab.choose("Computers", "5")
    tab.choose("Level", "Easy")
    tab.page.get_by_role("combobox", name="Rules").select_option("dudo")
    with tab.context.expect_page() as sheet:
        tab.follow("Rule sheet")
    expect(sheet.value.get_by_role("heading", level=1)).to_contain_text("Dudo")
    tab.press("Play")
    game = tab.game
    assert (game["preset"], [seat["bot"] for seat in game["seats"][1:]]) == ("dudo", ["easy"] * 5)

    tab.follow("Liar's Dice")
    tab.page.get_by_role("combobox", name="Rules").select_option("poker-duel")
    tab.press("Play")
    assert len(tab.game["seats"]) == 2

    tab.follow("Liar's Dice")
    tab.follow("Dudo")
    assert tab.game["id"] == game["id"]


def test_only_legal_bids_can_be_chosen(new_tab, ann):
    game = game_where(ann, raising, preset="strict")
    tab = new_tab(ann).sit(game)
    rows = {row["face"]: row for row in game["legal"]["bids"]}

    for face in range(1, 7):
        radio = tab.page.get_by_role("radio", name=f"{face}s")
        expect(radio).to_be_enabled(enabled=face in rows)
    for face, row in rows.items():
        tab.choose("Face", f"{face}s")
        for key, limit in (("+", "max_count"), ("-", "min_count")):
            tab.page.keyboard.type(key * 10)
            expect(tab.page.locator("#chosen b")).to_have_text(str(row[limit]))

    tab.press("Bid")
    tab.settle()
    lowest = {"type": "bid", "face": face, "count": row["min_count"], "pure": False}
    assert moves_of(ann, game)[0] == lowest


def test_a_reveal_explains_itself_and_stays_until_next_round(new_tab, ann):
    game = game_where(ann, may_call, bots=["normal", "normal"])
    tab = new_tab(ann).sit(game)
    tab.press("Liar!")
    expect(tab.button("Next round")).to_be_focused()
    tab.page.reload()

    reveal = next(event for event in ann.events(game)["events"] if event["type"] == "reveal")
    loser = game["seats"][reveal["loser"]]
    tab.sees("You lose a die" if loser["seat"] == 0 else f"{loser['name']} loses a die", ".dock")
    tab.sees(re.compile(r"bid \w+ \ds?, and you called liar\. There w"), ".dock")
    expect(tab.page.locator(".lifted .stage .die")).to_have_count(15)
    expect(tab.page.locator(".die.match")).to_have_count(reveal["matches"])

    tab.press("Next round")
    tab.sees("Round 2 · 14 dice", ".strip")


def test_computers_move_one_by_one_and_are_announced(new_tab, ann):
    game = game_where(ann, opening, bots=["normal"] * 3)
    tab = new_tab(ann, pace="relaxed", motion="no-preference")
    tab.page.clock.install(time=0)
    tab.sit(game).settle()
    tab.page.clock.pause_at(600)
    log = tab.page.locator(".log li")
    before = log.count()

    tab.press("Bid")
    tab.sees("You bid one 2.", "#announcer")
    expect(tab.page.locator(".on-turn .name")).to_have_text(game["seats"][1]["name"])
    for shown in (1, 2, 3):
        expect(log).to_have_count(before + shown)
        tab.sees(log.first.inner_text(), "#announcer")
        tab.page.clock.run_for(1200)


def test_a_whole_game_by_keyboard(new_tab, ann):
    game = game_where(ann, opening, rules={"dice": 2})
    tab = new_tab(ann).sit(game)
    tab.settle()
    tab.page.keyboard.type("5+b")
    while (state := tab.settle()) != "result":
        may = state == "turn" and tab.button("Liar!").is_enabled()
        tab.page.keyboard.press("Enter" if state == "reveal" else "l" if may else "b")
    assert moves_of(ann, game)[0] == {"type": "bid", "count": 2, "face": 5, "pure": False}
    assert ann.game(game)["status"] == "finished"


def test_a_hint_gives_the_odds_and_plays_its_advice(new_tab, ann):
    game = game_where(ann, may_call)
    hint = ok(ann.get(f"/games/{game['id']}/hint"))
    tab = new_tab(ann).sit(game)
    tab.press("Hint")
    shown = int(tab.dialog.locator(".chance b").inner_text().strip("<>%"))
    assert abs(shown - 100 * hint["advice_chance"]) <= 1
    tab.press("Follow the advice")
    tab.sees(re.compile("You (bid|call)"), ".log")
    played, advice = moves_of(ann, game)[0], hint["advice"]
    assert (played["type"], played.get("face")) == (advice["move"], advice.get("face"))


def test_calling_exact(new_tab, ann):
    game = game_where(ann, may_call, preset="dudo")
    tab = new_tab(ann).sit(game)
    tab.press("Exact")
    tab.sees("you called exact", ".dock")
    assert moves_of(ann, game) == [{"type": "call", "call": "exact"}]


def test_showing_dice(new_tab, ann):
    game = game_where(ann, opening, preset="show-and-reroll")
    face = game["you"]["dice"][0]
    tab = new_tab(ann).sit(game)
    tab.press("Show dice")
    tab.press(f"Show one {face}")
    expect(tab.page.get_by_role("img", name=f"Shown: {face}")).to_be_visible()
    hidden = ", ".join(map(str, ann.game(game)["you"]["dice"]))
    expect(tab.page.get_by_role("img", name=f"Your dice: {hidden}")).to_be_visible()
    expect(tab.button("Bid")).to_be_visible()
    expect(tab.button("Show dice")).to_be_hidden()


def test_a_poker_duel(new_tab, ann):
    game = game_where(ann, opening, preset="poker-duel", rules={"counters": 2})
    tab = new_tab(ann).sit(game)
    tab.page.get_by_role("combobox", name="Hand").select_option("full_house")
    tab.choose("Three of", "4s")
    tab.choose("Pair of", "2s")
    tab.press("One step higher")
    tab.press("Claim")
    tab.play_until("result")
    assert moves_of(ann, game)[0] == {"type": "claim", "hand": "full_house", "faces": [4, 3]}
    assert ann.game(game)["status"] == "finished"


def test_looking_and_rerolling_with_one_set(new_tab, ann):
    game = game_where(ann, raising, preset="one-set")
    tab = new_tab(ann).sit(game)
    your_dice = tab.page.get_by_role("img", name="Your dice")
    tab.settle()
    expect(your_dice).to_be_hidden()
    tab.press("Look")
    expect(your_dice).to_be_visible()
    expect(tab.button("Liar!")).to_be_disabled()

    tab.press("Reroll")
    tab.page.get_by_role("checkbox", name="Die 1").check()
    tab.page.get_by_role("checkbox", name="Die 4").check()
    tab.press("Roll them")
    tab.press("Claim")
    tab.settle()
    look, reroll, claim, *_ = moves_of(ann, game)
    assert (look["type"], reroll["positions"], claim["type"]) == ("look", [0, 3], "claim")


def test_a_game_that_ends_withdraws_the_question_of_resigning(new_tab, ann, ben):
    _, _, game = two_at_a_table(ann, ben)
    tab = new_tab(ann).sit(game)
    tab.press("Resign")
    expect(tab.dialog).to_be_visible()
    ben.resign(game)
    expect(tab.dialog).to_have_count(0)
    tab.sees("You win!", ".dock")


def test_resigning_ends_the_game_and_the_page_opens_at_the_start_again(new_tab, ann):
    tab = new_tab(ann).sit(ann.create())
    tab.press("Resign")
    tab.confirm("Resign")
    tab.sees("wins!", ".dock")
    tab.page.goto("about:blank")
    expect(tab.visit().button("Play")).to_be_visible()
