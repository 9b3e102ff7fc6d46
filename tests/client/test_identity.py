"""One player in several tabs and on several devices, and the way back to a lost one."""

from pathlib import Path

from playwright.sync_api import expect

from tests.client.tab import game_where, lose_the_answer, may_call, opening
from tests.support.clients import Player, ok, refused


def other_device(player):
    code = player.link_code()
    return Player(player.http, ok(player.post("/tokens", {"code": code}), 201))


def test_a_recovery_code_is_offered_after_a_game_and_brings_the_player_back(new_tab, ann):
    tab = new_tab(ann).visit()
    expect(tab.button("Play")).to_be_visible()
    expect(tab.button("Get a recovery code")).to_be_hidden()
    tab.sit(ann.resign(ann.create()))
    tab.button("Get a recovery code").dblclick(delay=80)
    code = tab.dialog.locator("code").inner_text()
    with tab.page.expect_download() as download:
        tab.follow("Save as a file")
    assert code in Path(download.value.path()).read_text()
    tab.press("Copy")
    assert tab.clipboard == code
    tab.press("I have saved it")
    tab.follow("Liar's Dice")
    expect(tab.button("Play")).to_be_visible()
    expect(tab.button("Get a recovery code")).to_be_hidden()

    tab.page.evaluate("localStorage.clear(); localStorage.unrelated = 1")
    tab.page.reload()
    tab.press("Played before? Sign in with a code")
    tab.enter("Link code or recovery code", "AAAA")
    tab.press("Sign in")
    tab.sees("That code is wrong", "dialog")
    tab.enter("Link code or recovery code", f"my code: {code.lower()}.")
    tab.press("Sign in")
    tab.sees("Welcome back, Ann", "#toast")
    assert ok(tab.player.get("/players/me"))["id"] == ann.id


def test_the_offer_can_be_put_off(new_tab, ann):
    tab = new_tab(ann).sit(ann.resign(ann.create()))
    tab.page.locator(".scores").wait_for()
    tab.follow("Liar's Dice")
    tab.press("Not now")
    tab.page.reload()
    expect(tab.button("Play")).to_be_visible()
    expect(tab.button("Not now")).to_be_hidden()


def test_signing_out_warns_and_offers_a_code_that_outlives_a_lost_answer(new_tab, server, ann):
    tab = new_tab(ann).visit("/#/settings")
    tab.page.route("**/recovery-code", lose_the_answer, times=1)
    tab.press("Sign out here")
    tab.sees("Ann would be lost for good", "dialog")
    tab.press("Get a recovery code first")
    code = tab.dialog.locator("code").inner_text()
    tab.press("I have saved it")
    tab.press("Sign out others")
    tab.sees("Your recovery code stops working", "dialog")
    tab.confirm("Cancel")
    tab.press("Sign out here")
    tab.sees("you will need your recovery code", "dialog")
    tab.confirm("Sign out")
    tab.sees("Played before?")
    assert refused(ann.get("/players/me")) == (401, "not_authenticated")
    assert ok(server.visitor.post("/tokens", {"code": code}), 201)["player"]["id"] == ann.id


def test_a_refusal_of_an_old_token_spares_the_new_one(new_tab, ann, ben):
    old, held = new_tab(ann).sit(game_where(ann, opening)), []
    old.page.route("**/bids", lambda route: held.append(route))
    old.press("Bid")
    old.until(lambda: held)
    ann.delete("/tokens/current")
    # As another tab would, but before this one has been told.
    old.page.evaluate("token => localStorage['liarsdice.token'] = JSON.stringify(token)", ben.token)
    held[0].continue_()
    old.sees("Ben", "header")
    assert old.player.token == ben.token


def test_every_tab_follows_a_switch_of_player(new_tab, ann, ben):
    first = new_tab(ann).visit("/#/settings")
    first.press("Delete my player")
    second = first.beside().visit("/#/settings")
    second.enter("Link code or recovery code", ben.link_code())
    second.press("Sign in")
    second.confirm("Switch")
    first.sees("Ben", "header")
    expect(first.dialog).to_be_hidden()


def test_a_signed_out_device_does_not_claim_to_have_deleted_the_player(new_tab, ann):
    tab, laptop = new_tab(ann).without_waits_of(5).visit("/#/settings"), other_device(ann)
    tab.press("Delete my player")
    laptop.delete("/tokens/others")
    tab.confirm("Delete")
    tab.sees("This device was signed out", "#toast")
    ok(laptop.get("/players/me"))


def test_a_deletion_whose_answer_is_lost_is_still_reported(new_tab, ann):
    tab, lost = new_tab(ann).visit("/#/settings"), []

    def lose_the_first(route):
        if route.request.method != "DELETE" or lost:
            return route.continue_()
        lost.append(route)
        return lose_the_answer(route)

    tab.page.route("**/players/me", lose_the_first)
    tab.press("Delete my player")
    tab.confirm("Delete")
    tab.sees("Your player has been deleted", "#toast")
    assert lost


def test_a_name_changed_elsewhere_shows_here_and_is_not_changed_back(new_tab, ann):
    tab = new_tab(ann).visit()
    ok(ann.patch("/players/me", {"name": "Anna"}))
    tab.follow("With friends")
    tab.sees("Anna", "header")
    name = tab.page.get_by_label("Your name")
    expect(name).to_have_value("Anna")
    ok(ann.patch("/players/me", {"name": "Annie"}))
    tab.come_back()
    expect(name).to_have_value("Annie")
    ok(ann.patch("/players/me", {"name": "Nan"}))
    tab.press("Get a link")
    tab.sees("Nan", ".lineup")
    tab.sees("Nan", "header")


def test_a_hint_in_a_tab_that_is_behind_catches_up_instead(new_tab, ann):
    game = game_where(ann, opening, bots=["easy"] * 2)
    tab = new_tab(ann).sit(game)
    tab.settle()
    ann.move(game)
    tab.press("Hint")
    tab.sees("The game had moved on", "#toast")
    tab.sees("You bid one", ".log")
    expect(tab.dialog).to_be_hidden()

    tab.play_until("turn")
    ann.resign(game)
    tab.press("Hint")
    tab.sees("You are out.", ".dock")


def test_an_open_hint_closes_when_the_game_moves_on(new_tab, ann):
    game = game_where(ann, opening)
    tab = new_tab(ann).sit(game)
    tab.press("Hint")
    expect(tab.dialog).to_be_visible()
    ann.move(game)
    tab.come_back()
    expect(tab.dialog).to_be_hidden()
    tab.sees("You bid one", ".log")


def test_a_double_tap_does_not_press_what_the_first_tap_brings(new_tab, ann):
    tab = new_tab(ann).sit(game_where(ann, may_call))
    box = tab.button("Liar!").bounding_box()
    tab.press("Liar!")
    onward = tab.button("Next round").bounding_box()
    tab.page.mouse.move(box["x"] + box["width"] / 2, onward["y"] + onward["height"] / 2)
    tab.page.mouse.down(click_count=2)
    tab.page.mouse.up(click_count=2)
    tab.sees("Round 1", ".strip")
    tab.press("Next round")
    tab.sees("Round 2", ".strip")


def test_a_new_recovery_code_stays_until_it_is_saved(new_tab, server, ann):
    tab, held, asked = new_tab(ann).visit(), [], []
    tab.follow("Settings")
    tab.page.route("**/recovery-code", lambda route: held.append(route))
    tab.press("Get a recovery code")
    tab.until(lambda: held)
    tab.page.go_back()
    tab.sees("Play online")
    held[0].continue_()
    code = tab.dialog.locator("code").inner_text()

    tab.page.go_forward()
    tab.sees("Devices")
    tab.page.keyboard.press("Escape")
    tab.page.mouse.click(5, 5)
    tab.page.on("dialog", lambda question: (asked.append(question.type), question.dismiss()))
    with tab.page.expect_event("dialog"):
        tab.page.evaluate("setTimeout(() => location.reload())")
    assert asked == ["beforeunload"]
    tab.confirm("I have saved it")
    expect(tab.dialog).to_be_hidden()
    ok(server.visitor.post("/tokens", {"code": code}), 201)


def test_a_recovery_code_outlasts_its_page_until_it_is_saved(new_tab, ann):
    first = new_tab(ann).visit("/#/settings")
    first.press("Get a recovery code")
    code = first.dialog.locator("code").inner_text()
    first.page.on("dialog", lambda question: question.accept())
    first.page.go_back()
    assert first.page.url == "about:blank"

    tab = first.beside().visit()
    tab.sees(code, "dialog")
    tab.confirm("I have saved it")
    expect(tab.dialog).to_be_hidden()
    assert code not in tab.page.evaluate("JSON.stringify(localStorage)")


def test_a_code_that_never_came_is_not_counted_on(new_tab, ann):
    tab = new_tab(ann).visit("/#/settings")
    tab.page.route("**/recovery-code", lose_the_answer)
    tab.press("Get a recovery code")
    tab.sees("Connection lost", "#connection")
    tab.press("Sign out here")
    tab.sees("has not arrived", "dialog")
    tab.page.reload()
    tab.page.unroute("**/recovery-code")
    tab.sees("has not arrived")
    tab.press("Sign out here")
    tab.sees("has not arrived", "dialog")
    tab.press("Get a recovery code first")
    tab.confirm("Make one")
    tab.press("I have saved it")
    card = tab.page.locator(".card", has_text="Replace my recovery code")
    expect(card.filter(has_not_text="has not arrived")).to_be_visible()


def test_asking_again_for_a_code_that_is_on_its_way_makes_no_other(new_tab, server, ann):
    tab, held = new_tab(ann).without_waits_of(5).visit("/#/settings"), []
    tab.page.route("**/recovery-code", held.append)
    tab.press("Get a recovery code")
    tab.until(lambda: held)
    tab.press("Sign out here")
    tab.press("Get a recovery code first")
    held[0].continue_()
    code = tab.dialog.locator("code").inner_text()
    tab.press("I have saved it")
    tab.sees("Replace my recovery code")
    assert len(held) == 1
    ok(server.visitor.post("/tokens", {"code": code}), 201)


def test_a_code_on_its_way_for_one_player_is_not_taken_for_the_next(new_tab, server, ann, ben):
    tab, held = new_tab(ann).without_waits_of(5).visit("/#/settings"), []
    tab.page.route("**/recovery-code", held.append, times=1)
    tab.press("Get a recovery code")
    tab.until(lambda: held)
    tab.beside().visit().page.evaluate(f"localStorage['liarsdice.token'] = '\"{ben.token}\"'")
    tab.sees("Ben", "#whoami")
    tab.press("Get a recovery code")
    code = tab.dialog.locator("code").inner_text()
    assert ok(server.visitor.post("/tokens", {"code": code}), 201)["player"]["id"] == ben.id
    tab.press("I have saved it")
    held[0].continue_()
    tab.sees("no longer signed in as Ann", "dialog")


def test_a_code_on_show_is_not_vouched_for_once_its_device_is_signed_out(new_tab, server, ann):
    tab = new_tab(ann).visit("/#/settings")
    tab.press("Get a recovery code")
    code = tab.dialog.locator("code").inner_text()
    token = ok(server.visitor.post("/tokens", {"code": code}), 201)["token"]
    server.visitor.request("DELETE", "/tokens/others", {"Authorization": f"Bearer {token}"})
    tab.come_back()
    tab.sees("no longer signed in as Ann", "dialog")
    expect(tab.dialog.get_by_text("It never expires")).to_be_hidden()
