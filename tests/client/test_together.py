"""Friends at one table."""

import re

from playwright.sync_api import expect

from tests.client.devices import SHORT_PHONE
from tests.client.tab import make_due, two_at_a_table
from tests.support.clients import on_turn

MARKUP = "<img src=x onerror=go()>"


def test_two_browsers_play_at_one_table_while_a_third_watches(new_tab):
    host, guest, watcher = new_tab().visit(), new_tab(), new_tab()
    host.follow("With friends")
    host.enter("Your name", "Ann")
    host.choose("Friends", "2")
    host.press("Get a link")
    host.press("Copy link")
    link = host.clipboard

    watcher.visit(link).sees("Ann's table")
    guest.visit(link).enter("Your name", "Ben")
    guest.press("Take a seat")
    guest.sees("The table is set")
    host.sees("Ben", ".lineup")
    host.press("Start now")
    watcher.sees("You are watching")
    expect(watcher.page.get_by_role("img", name="Your dice")).to_be_hidden()
    expect(guest.page.get_by_role("timer")).to_have_text(re.compile(r"^[12]:\d\d$"))

    first, second = (host, guest) if host.game["turn"]["seat"] == 0 else (guest, host)
    first.press("Bid")
    second.press("Liar!")
    for tab in (host, guest, watcher):
        tab.sees("bid one 2, and", ".log")
    first.press("Next round")
    first.press("Resign")
    first.confirm("Resign")
    second.press("Next round")
    second.sees("You win!", ".dock")

    finished = first.game
    first.press("Rematch")
    first.sees("Waiting for 1 more player")
    second.press("Join the rematch")
    for tab in (host, guest):
        tab.sees("Round 1", ".strip")
    assert host.game["id"] == guest.game["id"] != finished["id"]


def test_the_clock_moves_the_table_on_from_a_reveal_left_open(new_tab, deployment, ann, ben):
    game = ben.join(ann.create(open_seats=1))
    opener, view = on_turn([ann, ben], game)
    opener.move(view)
    caller, view = on_turn([ann, ben], game)
    tabs = {player: new_tab(player).sit(game) for player in (ann, ben)}
    tabs[opener].sees("is thinking")
    tabs[caller].press("Liar!")
    expect(tabs[caller].button("Next round")).to_be_visible()

    late, _ = on_turn([ann, ben], game)
    tabs[late].sees("You", ".clock")
    make_due(deployment, late, game)
    tabs[late].sees("You run out of time.", ".log")
    tabs[late].sees("Round 2", ".strip")


def test_finding_a_table_by_its_code_and_leaving_it(new_tab, ann, ben):
    game = ann.create(open_seats=2)
    host, guest = new_tab(ann).visit(game["invite"]["url"]), new_tab(ben).visit("/#/friends")
    guest.enter("Invite code", "AAAA-AAAA-AAAA")
    guest.press("Find table")
    guest.sees("No table has that invite code.")
    guest.enter("Invite code", game["invite"]["code"].lower().replace("-", " "))
    guest.press("Find table")
    guest.press("Take a seat")
    host.sees("Waiting for 1 more player")
    guest.press("Leave")
    host.sees("Waiting for 2 more players")

    expect(guest.button("Play")).to_be_visible()
    guest.visit(game["invite"]["url"]).sees("Ann's table")
    host.press("Close table")
    host.confirm("Close it")
    guest.sees("This table has closed")


def test_a_name_made_of_html_stays_text(new_tab, server, ben):
    host = server.player(MARKUP)
    host.resign(host.attempt())
    game = host.create(open_seats=1)
    tab = new_tab(ben)

    def shows_it_as_text(where):
        tab.sees(MARKUP, where)
        expect(tab.page.locator("main img, #announcer img")).to_have_count(0)

    tab.visit(game["invite"]["url"])
    shows_it_as_text("h1")
    tab.press("Take a seat")
    shows_it_as_text(".seats")
    tab.page.wait_for_url("**/#/games/*")
    tab.follow("Liar's Dice")
    shows_it_as_text(".rows")
    tab.page.go_back()
    shows_it_as_text(".seats")
    host.resign(game)
    shows_it_as_text(".log")
    shows_it_as_text(".scores")
    tab.follow("Liar's Dice")
    tab.follow("Today's game")
    shows_it_as_text(".board")


def test_a_game_that_has_ended_behind_a_reveal_cannot_be_resigned(new_tab, ann, ben):
    bidder, caller, game = two_at_a_table(ann, ben, turn_seconds=0)
    bidder.move(game)
    tab = new_tab(caller).sit(game)
    tab.press("Liar!")
    tab.button("Next round").wait_for()
    tab.press("Resign")
    tab.sees("Resign this game?", "dialog")
    bidder.resign(game)
    expect(tab.dialog).to_be_hidden()
    expect(tab.button("Resign")).to_be_hidden()
    tab.press("Next round")
    tab.sees("You win!", ".dock")


def test_resigning_brings_the_result_into_view(new_tab, ann):
    tab = new_tab(ann, viewport=SHORT_PHONE).sit(ann.create())
    tab.play_until("turn")
    tab.press("Resign")
    assert tab.page.evaluate("scrollY") > 0
    tab.confirm("Resign")
    tab.page.locator(".scores").wait_for()
    assert tab.until(lambda: tab.page.evaluate("scrollY") == 0)
    expect(tab.page.locator(".verdict")).to_be_in_viewport()
