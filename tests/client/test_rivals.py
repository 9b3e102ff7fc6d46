"""Rivals, challenges and the answers to them."""

import pytest
from playwright.sync_api import expect

from tests.client.tab import hold_open, lose_the_answer
from tests.support.clients import ok


@pytest.fixture
def cy(server):
    return server.player("Cy")


def asked(game):
    return sorted(person["name"] for person in game["invite"]["invited"])


def test_the_list_has_the_record_against_each_and_leads_to_their_profile(new_tab, ann, ben, cy):
    tab = new_tab(ann).visit()
    tab.follow("Rivals")
    tab.sees("Nobody to challenge")
    for winner, loser in ((ann, ben), (ann, ben), (ben, ann), (cy, ann)):
        winner.beat(loser)
    tab.come_back()
    expect(tab.page.locator(".rivals a")).to_have_text(
        ["CyAhead 0, behind 11 game, on 15 Mar", "BenAhead 2, behind 13 games, last on 15 Mar"]
    )
    tab.follow("Ben")
    tab.sees("Ben", "main h1")


def test_a_challenge_opens_one_table_however_it_is_repeated(new_tab, ann, ben):
    ann.beat(ben)
    tab = new_tab(ann).visit("/#/rivals")
    tab.page.route("**/api/v1/games", lose_the_answer, times=1)
    tab.button("Challenge Ben").dblclick()
    tab.sees("BenAsked", ".lineup")
    tab.sees("Classic · a day a turn")
    tab.page.go_back()
    tab.press("Challenge Ben")
    assert [game["id"] for game in ann.games(finished=False)] == [tab.game["id"]]
    assert [seat["name"] for seat in tab.game["seats"]] == ["Ann"]


def test_a_waiting_table_under_other_rules_is_not_the_challenge(new_tab, ann, ben):
    ann.beat(ben)
    ann.create(invite=[ben.id], rules={"dice": 1}, bots=[], turn_seconds=24 * 3600)
    tab = new_tab(ann).visit("/#/rivals")
    tab.press("Challenge Ben")
    assert tab.game["rules"]["dice"] == 5


def test_several_are_challenged_on_chosen_terms_and_the_host_sees_each_answer(
    new_tab, ann, ben, cy
):
    ann.beat(ben, cy)
    host = new_tab(ann).visit("/#/rivals")
    host.page.locator(".terms summary").click()
    host.page.get_by_label("Rules").select_option("dudo")
    host.page.get_by_label("Time for a turn").select_option(label="10 minutes")
    host.page.reload()
    host.sees("Dudo · 10:00 a turn", "summary")
    for name in ("Ben", "Cy"):
        host.page.get_by_label(f"Include {name}").check()
    host.press("Challenge 2 together")
    game = host.game
    assert (game["preset"], game["turn_seconds"], asked(game)) == ("dudo", 600, ["Ben", "Cy"])

    guest = new_tab(ben).visit()
    guest.sees("AnnDudo · 10:00 a turn", ".invitations")
    guest.press("Decline")
    expect(guest.page.locator(".invitations")).to_be_hidden()
    host.sees("No longer expected: Ben.")
    expect(host.page.locator(".lineup .open")).to_have_text(["CyAskedRemove", "Open seat"])
    host.follow("Liar's Dice")
    host.sees("No answer yet from Cy.No longer expected: Ben.", ".tables")


def test_a_result_and_a_league_have_a_challenge(new_tab, server, ann, ben, cy):
    tab = new_tab(ann).sit(ann.beat(ben))
    tab.press("Challenge")
    tab.sees("The table is set")
    assert asked(tab.game) == ["Ben"]

    league = ann.found()
    for member in (cy, server.player("Di")):
        member.join_league(league)
    tab.visit(f"/#/leagues/{league['id']}").press("Challenge")
    tab.confirm("Challenge 2 together")
    tab.sees("The table is set")
    assert asked(tab.game) == ["Cy", "Di"]

    tab.sit(ann.resign(ann.create())).sees("Rematch")
    expect(tab.button("Challenge")).to_be_hidden()


def test_no_more_are_ticked_than_a_table_seats(new_tab, server, ann):
    league = ann.found()
    for name in "BCDEFG":
        server.player(name).join_league(league)
    tab = new_tab(ann).visit(f"/#/leagues/{league['id']}")
    tab.press("Challenge")
    for name in "BCDEF":
        tab.page.get_by_label(f"Include {name}").check()
    expect(tab.page.get_by_label("Include G")).to_be_disabled()
    tab.confirm("Challenge 5 together")
    assert asked(tab.game) == list("BCDEF")


def test_a_blocker_looks_like_someone_who_has_not_answered(new_tab, ann, ben):
    ann.beat(ben)
    ben.block(ann)
    tab = new_tab(ann).visit("/#/rivals")
    tab.press("Challenge Ben")
    tab.sees("BenAsked", ".lineup")
    blocker = new_tab(ben).visit()
    blocker.sees("New results")
    expect(blocker.page.locator(".invitations")).to_be_hidden()


def test_an_invitation_is_plain_on_any_screen_and_is_answered_at_its_table(new_tab, ann, ben, cy):
    ann.beat(ben)
    tab = new_tab(ben).visit("/#/ratings")
    tab.sees("New result", "#awaiting")
    game = ann.create(invite=[ben.id])
    tab.sees("Invitation+1", "#awaiting")
    tab.follow("Invitation")
    tab.sees("A seat is kept for you")
    expect(tab.page.locator("#awaiting")).to_have_text("New result")
    watcher = new_tab(cy).visit(game["invite"]["url"])
    watcher.sees("By invitation only")
    watcher.sees("Ann's table", "main h1")
    for verb in ("Block", "Unblock"):
        tab.press("Options for Ann")
        tab.press(verb)
        expect(tab.button("Take a seat")).to_be_visible(visible=verb == "Unblock")
    tab.press("Decline")
    tab.sees("Play online")
    assert [person["declined"] for person in ann.game(game)["invite"]["invited"]] == [True]


def test_an_older_challenge_invites_its_guest_while_it_keeps_the_seat(new_tab, ann, ben, cy):
    ann.beat(ben, cy)
    older, _ = (ann.create(invite=[ben.id, cy.id]) for _ in range(2))
    tab = new_tab(ben).visit(older["invite"]["url"])
    expect(tab.button("Decline")).to_be_visible()
    ben.delete(f"/games/{older['id']}/invitation")
    cy.join(older)
    expect(tab.button("Decline")).to_be_hidden()


def test_a_rematch_is_declined_at_its_table_too(new_tab, ann, ben):
    game = ann.beat(ben)
    again = ok(ann.post(f"/games/{game['id']}/rematch"), 201)["game"]
    tab = new_tab(ben).visit(again["invite"]["url"])
    tab.press("Decline")
    tab.sees("Play online")
    assert ben.inbox()["items"] == []


def test_answering_too_late_says_so_and_clears_the_invitation(new_tab, ann, ben):
    ann.beat(ben)
    game = ann.create(invite=[ben.id], rules={"dice": 2}, turn_seconds=30)
    tab = new_tab(ben).without_waits_of(5)
    tab.visit().sees("House rules · 0:30 a turn", ".invitations")
    ann.resign(game)
    tab.press("Accept")
    tab.sees(ben.try_to_join(game).json()["detail"], "#toast")
    expect(tab.page.locator(".invitations")).to_be_hidden()

    game = ann.create(invite=[ben.id])
    tab.come_back()
    tab.button("Decline").wait_for()
    ben.join(game)
    tab.press("Decline")
    tab.sees("already have a seat", "#toast")
    expect(tab.page.locator(".invitations")).to_be_hidden()


def test_strangers_who_want_other_sizes_meet_and_are_told_the_size(new_tab, deployment, ann, ben):
    duel = ann.resign(ann.match(seats=2, against_computers=True))
    game = ben.match(seats=5)
    hold_open(deployment, game)
    tab = new_tab(ann).sit(duel)
    tab.press("Play another match")
    tab.sees("Rated match · Classic · table for 5")
    expect(tab.page.locator(".lineup .open")).to_have_count(3)
    tab.sees("10:5", ".queue [role=timer]")
    assert tab.game["id"] == game["id"]


def test_an_open_invitation_becomes_the_seat_that_another_device_takes(new_tab, ann, ben):
    ann.beat(ben)
    game = ann.create(invite=[ben.id])
    tab = new_tab(ben).visit(game["invite"]["url"])
    tab.sees("A seat is kept for you")
    ben.join(game)
    expect(tab.button("Resign")).to_be_visible()
    assert tab.game["id"] == game["id"]


def test_a_result_whose_rival_is_gone_counts_them_and_is_not_called_a_match(new_tab, ann, ben):
    ann.beat(ben)
    ben.delete("/players/me")
    new_tab(ann).visit().sees("First placewith A former player15 Mar", ".results")


def test_a_refused_challenge_says_why(new_tab, ann, ben, cy):
    tab = new_tab(ann).sit(ann.beat(ben, cy))
    tab.press("Challenge")
    tab.sees("Ben", "dialog")
    ann.block(ben)
    tab.confirm("Challenge 2 together")
    tab.sees("Ben is blocked.", "#toast")

    tab.visit("/#/rivals").sees("Cy", ".rivals")
    cy.delete("/players/me")
    tab.press("Challenge Cy")
    tab.sees("Cy can no longer be challenged.", "#toast")
    tab.sees("Nobody to challenge")


def test_back_does_not_lead_to_a_table_that_was_left(new_tab, ann, ben):
    ann.beat(ben)
    tab = new_tab(ann).visit("/#/rivals")
    tab.press("Challenge Ben")
    tab.press("Leave")
    tab.sees("Play online")
    tab.page.go_back()
    tab.sees("Rivals", "main h1")
