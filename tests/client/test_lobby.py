"""Tables of friends before the start and after the finish, and who is who at them."""

import re

import pytest
from playwright.sync_api import expect

from tests.client.tab import make_due, two_at_a_table
from tests.support.clients import ok, on_turn


def rematch(player, game):
    return player.post(f"/games/{game['id']}/rematch").json()["game"]


def test_the_table_is_handed_on_and_its_new_host_kicks_and_fills(new_tab, server, ann, ben):
    game = ann.create(open_seats=3, bots=["easy"])
    cy = server.player("Cy")
    ben.join(game)
    cy.join(game)
    host, heir, guest = (new_tab(player).sit(game) for player in (ann, ben, cy))
    heir.sees("The table is set")
    expect(heir.button("Remove Cy")).to_be_hidden()
    host.press("Leave")
    heir.sees("the table is now yours", "#toast")
    heir.press("Remove Cy")
    heir.confirm("Remove")
    guest.sees("The host removed you")
    guest.visit(game["invite"]["url"]).sees("Ben's table", "main h1")
    guest.sees("The host has removed you from this table.")
    expect(guest.button("Take a seat")).to_be_hidden()

    heir.choose("Level of the computers", "Sharp")
    heir.press("Fill with computers")
    heir.sees("Ben", ".viewer")
    assert [seat["bot"] for seat in heir.game["seats"]] == [None, "easy", *["sharp"] * 3]
    guest.sees("You are watching")


def test_a_guest_whose_seat_moves_keeps_their_own_dice(new_tab, ann, ben):
    game = ben.join(ann.create(open_seats=2))
    tab = new_tab(ben).sit(game)
    tab.sees("The table is set")
    ok(ann.post(f"/games/{game['id']}/start", {"fill": "easy"}))
    tab.sees("Ben", ".viewer[data-seat='2']")
    tab.press("Link to watch")
    tab.press("Copy link")
    assert tab.clipboard == game["invite"]["url"]


@pytest.mark.parametrize("way_out", ["Leave", "Close table"])
def test_going_too_late_does_not_resign(new_tab, ann, ben, way_out):
    game, tab = ann.create(open_seats=1), new_tab(ann)
    tab.page.route("**/stream?*", lambda route: None)
    tab.sit(game).sees("The table is set")
    tab.page.route(re.compile("/(leave|close)$"), lambda route: (ben.join(game), route.fallback()))
    tab.press(way_out)
    if way_out == "Close table":
        tab.confirm("Close it")
    tab.sees("The game had already started", "#toast")
    assert ann.game(game)["status"] == "playing"


def test_a_closed_rematch_can_be_opened_again(new_tab, ann, ben):
    game = ann.resign(two_at_a_table(ann, ben)[2])
    opener, other = new_tab(ann).sit(game), new_tab(ben).sit(game)
    opener.press("Rematch")
    expect(other.button("Join the rematch")).to_be_visible()
    opener.press("Close table")
    opener.confirm("Close it")
    expect(opener.button("Play")).to_be_visible()
    other.press("Rematch")
    other.sees("Waiting for 1 more player")
    opener.press("Join")
    other.sees("Round 1", ".strip")
    assert opener.game["id"] == other.game["id"] != game["id"]


def test_a_rematch_link_offers_only_the_seats_that_it_can_give(new_tab, ann, ben):
    game = ann.resign(two_at_a_table(ann, ben)[2])
    again = rematch(ann, game)
    host, visitor, invited = new_tab(ann).sit(again), new_tab(), new_tab(ben)
    host.sees("kept for those who have been asked")
    expect(host.page.get_by_text("Send this link")).to_be_hidden()
    expect(
        visitor.visit(again["invite"]["url"]).page.get_by_text("By invitation only")
    ).to_be_visible()
    expect(visitor.button("Take a seat")).to_be_hidden()
    expect(invited.visit(again["invite"]["url"]).button("Take a seat")).to_be_visible()

    invited.sit(game).press("No thanks")
    host.sees("Send this link")
    visitor.press("Take a seat")
    host.sees("Round 1", ".strip")


@pytest.mark.parametrize("friends", [0, 1])
def test_rematch_on_an_old_game_leads_to_one_that_is_not_over(new_tab, ann, ben, friends):
    first = ann.resign(two_at_a_table(ann, ben)[2] if friends else ann.create())
    second = rematch(ann, first)
    if friends:
        rematch(ben, first)
    ann.resign(second)
    tab = new_tab(ann).sit(first)
    tab.press("Rematch")
    expect(tab.page).not_to_have_url(re.compile(first["id"]))
    assert tab.game["status"] == ("waiting" if friends else "playing")


@pytest.mark.parametrize("rated", [False, True])
def test_rematch_asks_nobody_who_was_not_in_the_game(new_tab, server, ann, ben, rated):
    if rated:
        ann.post("/matches", {"seats": 2})
    first = ben.resign(ben.match(seats=2)) if rated else ann.beat(ben)
    second, cy = rematch(ann, first), server.player("Cy")
    ben.delete(f"/games/{first['id']}/rematch")
    cy.resign(cy.join(second))
    tab = new_tab(ann).sit(first)
    # A match has no link by which the page could have known.
    if rated:
        tab.press("Rematch")
    tab.sees("not by the same players", "#toast" if rated else ".onward")
    tab.sees("Cy" if rated else "Ben", ".scores")
    assert cy.inbox()["items"] == []


def test_a_player_who_is_out_keeps_the_table_and_its_rematch(new_tab, server, ann, ben):
    game, cy = ann.create(open_seats=2), server.player("Cy")
    ben.join(game)
    cy.join(game)
    cy.resign(game)
    tab = new_tab(cy).visit()
    tab.follow("Out, watching")
    tab.sees("You resigned. You are watching.")
    tab.follow("Liar's Dice")
    tab.sees("Your open games")
    again = rematch(ann, ben.resign(game))
    tab.come_back()
    tab.press("Join")
    assert tab.game["id"] == again["id"]


def test_players_of_one_name_and_a_player_called_you_are_told_apart(new_tab, server):
    first, second, you = (server.player(name) for name in ("Robin", "robin", "You"))
    game = first.create(open_seats=2)
    second.join(game)
    you.join(game)
    tab = new_tab(first).sit(game)
    expect(tab.page.locator(".seat .name")).to_have_text(["Robin", "robin 2", "Player “You”"])
    second.resign(game)
    first.resign(game)
    tab.sees("robin 2 resigned.", ".log")
    expect(tab.page.locator(".dock h2")).to_have_text("Player “You” wins!")


def test_a_long_name_is_cut_short_before_its_number(new_tab, server):
    first, second = server.player("W" * 24), server.player("W" * 24)
    tab = new_tab(first).sit(second.join(first.create(open_seats=1, bots=["easy"] * 4)))
    name = tab.page.locator(".seat .numbered")
    expect(name).to_have_text(f"{'W' * 24} 2")
    assert name.evaluate("name => name.scrollWidth <= name.clientWidth")
    assert name.bounding_box()["width"] < 120


def test_a_timeout_shows_as_one_and_says_how_many_are_left(new_tab, deployment, ann, ben):
    late, prompt, game = two_at_a_table(ann, ben)
    seat = f".seat[data-seat='{game['you']['seat']}']"
    own, other = new_tab(late).sit(game), new_tab(prompt).sit(game)
    own.sees("Your turn")
    make_due(deployment, late, game)
    own.sees("2 more timeouts put you out.", "#toast")
    other.sees("Timed out", seat)
    other.sees("2 left", seat)

    other.press("Liar!")
    expect(other.page.locator(".running .countdown")).to_be_in_viewport()
    while late.game(game)["status"] == "playing":
        player, view = on_turn([late, prompt], game)
        if player is late:
            make_due(deployment, late, game)
        else:
            prompt.move(view)
    other.page.reload()
    other.play_until("result")
    other.sees("That was their last timeout.", ".log")
    expect(other.page.locator(".log")).not_to_contain_text("resigned")
    other.sees("Timed out", seat)
