"""No way to the next game is a dead end, and a block holds on each."""

import pytest
from playwright.sync_api import expect

from tests.client.tab import two_at_a_table
from tests.support.clients import ok


def offer(player, game):
    return ok(player.post(f"/games/{game['id']}/rematch"), 201)["game"]


def finished_by_three(first, second, third):
    game = third.join(second.join(first.create(open_seats=2)))
    first.resign(game)
    return second.resign(game)


def test_no_thanks_says_that_another_device_has_taken_the_seat(new_tab, ann, ben):
    game = ann.resign(two_at_a_table(ann, ben)[2])
    again = offer(ann, game)
    tab, held = new_tab(ben).without_waits_of(5).sit(game), []
    tab.page.route("**/games/*/rematch", held.append)
    tab.press("No thanks")
    tab.until(lambda: held)
    ben.join(again)
    held[0].continue_()
    tab.sees("You have already joined that rematch", "#toast")


def test_no_thanks_answers_one_offer(new_tab, ann, ben):
    game = ann.resign(two_at_a_table(ann, ben)[2])
    first = offer(ann, game)
    tab = new_tab(ben).sit(game)
    tab.button("No thanks").dblclick()
    expect(tab.button("Join the rematch")).to_be_hidden()
    ann.resign(first)
    second = offer(ann, game)
    tab.press("Join the rematch")
    tab.page.wait_for_url(f"**/games/{second['id']}")
    assert tab.game["status"] == "playing"


def test_those_who_wait_hear_of_a_decline_and_not_of_a_join(new_tab, server, ann, ben):
    cy = server.player("Cy")
    game = finished_by_three(ann, ben, cy)
    tab = new_tab(ann).sit(offer(ann, game))
    tab.sees("Waiting for 2 more players")
    ok(ben.post(f"/games/{game['id']}/rematch"))
    tab.sees("Waiting for 1 more player")
    assert tab.page.locator("#toast").text_content() == ""
    cy.delete(f"/games/{game['id']}/rematch")
    tab.sees("The seat kept for Cy is now open", "#toast")


def test_after_leaving_a_rematch_its_offer_does_not_return(new_tab, server, ann, ben):
    game = finished_by_three(ann, ben, server.player("Cy"))
    again = offer(ann, game)
    tab = new_tab(ben).visit()
    tab.press("Join")
    tab.press("Leave")
    expect(tab.button("Play")).to_be_visible()
    expect(tab.page.locator("#awaiting a")).to_have_text("New result")
    expect(tab.button("Join")).to_be_hidden()
    assert ann.game(again)["invite"]["reserved_seats"] == 1


def test_a_guest_and_a_watcher_go_on_from_a_rematch_that_closed(new_tab, server, ann, ben):
    cy = server.player("Cy")
    game = finished_by_three(ann, ben, cy)
    watcher = new_tab().visit(game["invite"]["url"])
    watcher.page.locator(".scores").wait_for()
    first = ben.join(offer(ann, game))
    watcher.press("Watch the rematch")
    watcher.sees("By invitation only")
    # The long wait that begins at a table must not outlast that table.
    guest = new_tab(ben).without_waits_of(30).sit(first)
    guest.sees("The table is set")
    ann.resign(first)
    guest.sees("This table has closed")

    second = offer(cy, game)
    expect(guest.button("Join the rematch")).to_be_visible()
    cy.resign(second)
    guest.press("Rematch")
    guest.sees("Waiting for 2 more players")
    for player in (ann, cy):
        ok(player.post(f"/games/{game['id']}/rematch"))
    watcher.press("Watch the rematch")
    watcher.sees("You are watching")


def test_a_closed_tables_button_joins_the_newest_offer(new_tab, ann, ben):
    game = ann.beat(ben)
    first = offer(ben, game)
    ben.resign(first)
    second = offer(ann, game)
    tab = new_tab(ben).without_waits_of(5).sit(first)
    expect(tab.button("Join the rematch")).to_be_visible()
    ann.resign(second)
    third = offer(ann, game)
    # On a slow machine, the screen's first check may have relabelled it between the two offers.
    tab.page.locator("main button.primary").click()
    tab.sees("Round 1", ".strip")
    assert tab.game["id"] == third["id"]


def watcher_of_a_closed_offer(new_tab, opener, game):
    """A tab that still shows the button for it."""
    again = offer(opener, game)
    watcher = new_tab().without_waits_of(5).visit(game["invite"]["url"])
    expect(watcher.button("Watch the rematch")).to_be_visible()
    opener.resign(again)
    return watcher


def test_a_rematch_that_closed_behind_its_button_is_not_opened(new_tab, ann, ben):
    watcher = watcher_of_a_closed_offer(new_tab, ann, ann.beat(ben))
    watcher.press("Watch the rematch")
    watcher.sees("no longer open", "#toast")
    expect(watcher.button("Watch the rematch")).to_be_hidden()


def test_a_watcher_is_offered_no_rematch_that_closed_unplayed(new_tab, ann, ben):
    game = ann.beat(ben)
    watcher = watcher_of_a_closed_offer(new_tab, ann, game)
    watcher.come_back()
    expect(watcher.button("Watch the rematch")).to_be_hidden()

    played = ann.resign(ben.join(offer(ann, game)))
    ann.resign(offer(ann, played))
    watcher.come_back()
    watcher.press("Watch the rematch")
    expect(watcher.page).to_have_url(played["invite"]["url"])


def test_a_block_in_a_lobby_removes_a_guest_or_offers_the_way_out(new_tab, server, ann, ben):
    game = server.player("Cy").join(ben.join(ann.create(open_seats=3)))
    host, guest = new_tab(ann).sit(game), new_tab(ben).sit(game)
    guest.press("Options for Cy")
    guest.press("Block")
    guest.sees("Cy still has a seat here", "dialog")
    guest.confirm("Leave")
    host.sees("Waiting for 2 more players")
    host.press("Options for Cy")
    host.press("Block")
    host.sees("Waiting for 3 more players")


def test_a_question_closes_when_its_premise_goes(new_tab, server, ann, ben):
    cy, di = server.player("Cy"), server.player("Di")
    game = di.join(cy.join(ben.join(ann.create(open_seats=4))))
    tab = new_tab(ben).sit(game)
    tab.press("Options for Cy")
    tab.press("Block")
    tab.sees("Leave this table?", "dialog")
    ok(ann.post(f"/games/{game['id']}/leave"))
    expect(tab.dialog).to_be_hidden()

    tab.press("Remove Di")
    tab.sees("Remove Di?", "dialog")
    ok(di.post(f"/games/{game['id']}/leave"))
    expect(tab.dialog).to_be_hidden()

    ok(ben.post(f"/games/{game['id']}/start", {"fill": "easy"}))
    tab.press("Resign")
    tab.dialog.wait_for()
    ben.resign(game)
    expect(tab.dialog).to_be_hidden()


def test_a_rematch_or_challenge_that_would_be_refused_is_not_offered(new_tab, server, ann, ben):
    cy = server.player("Cy")
    tab = new_tab(ben).sit(ann.beat(ben))
    expect(tab.button("Challenge")).to_be_visible()
    tab.press("Options for Ann")
    tab.press("Block")
    expect(tab.page.locator(".onward button:visible")).to_have_count(0)

    game = finished_by_three(ann, ben, cy)
    tab.sit(game).sees("Cy", ".scores")
    expect(tab.button("Rematch")).to_be_visible()
    again = offer(ann, game)
    expect(tab.page.locator(".onward button:visible")).to_have_text(["Challenge"])
    expect(tab.page.locator("body")).not_to_contain_text("A rematch is open")

    ben.delete(f"/blocks/{ann.id}")
    ben.delete(f"/games/{game['id']}/rematch")
    ok(ann.post(f"/games/{cy.join(again)['id']}/start"))
    tab.page.reload()
    tab.sees("The rematch went ahead without you.", ".onward")
    expect(tab.button("Rematch")).to_be_hidden()


def test_one_who_declined_is_told_when_the_rematch_goes_ahead(new_tab, server, ann, ben):
    cy = server.player("Cy")
    game = finished_by_three(ann, ben, cy)
    again = cy.join(offer(ann, game))
    tab = new_tab(ben).sit(game)
    # Any news of the player's own would also make the page look again.
    tab.until(lambda: not ok(ben.get("/players/me/inbox"))["results"])
    tab.press("No thanks")
    expect(tab.button("Rematch")).to_be_visible()
    ok(ann.post(f"/games/{again['id']}/start"))
    tab.sees("The rematch went ahead without you.", ".onward")


def test_an_offer_goes_as_soon_as_its_host_is_blocked(new_tab, ann, ben):
    game = ann.beat(ben)
    offer(ann, game)
    tab = new_tab(ben).without_waits_of(5).sit(game)
    expect(tab.button("Join the rematch")).to_be_visible()
    tab.press("Options for Ann")
    tab.press("Block")
    expect(tab.button("Join the rematch")).to_be_hidden()


def test_a_host_frees_the_seat_of_a_guest_whom_a_block_keeps_out(new_tab, server, ann, ben):
    cy = server.player("Cy")
    game = finished_by_three(ann, ben, cy)
    cy.block(ben)
    again = ben.join(offer(ann, game))
    host = new_tab(ann).sit(again)
    host.press("Remove Cy")
    host.confirm("Remove")
    host.sees("Send this link")
    assert server.player("Dee").join(again)["started"]


@pytest.mark.parametrize("join", ["Join", "Join the rematch"])
def test_joining_an_offer_that_has_closed_opens_no_other(new_tab, ann, ben, join):
    game = ann.beat(ben)
    again = offer(ann, game)
    tab = new_tab(ben).visit() if join == "Join" else new_tab(ben).sit(game)
    button = tab.button(join).element_handle()
    ann.resign(again)
    button.evaluate("(button) => button.click()")
    tab.sees("no longer open", "#toast")
    expect(tab.button(join)).to_be_hidden()
    assert list(ben.games(finished=False)) == []
