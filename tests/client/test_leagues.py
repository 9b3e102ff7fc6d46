"""Leagues in the browser."""

import pytest
from playwright.sync_api import expect

from tests.client.tab import lose_the_answer, restart_at, serve_at
from tests.support.clients import ok

MARKUP = "<img src=x onerror=a()>"


@pytest.fixture
def league(ann, ben):
    return ben.join_league(ann.found())


def at(new_tab, player, league):
    tab = new_tab(player).visit(f"/#/leagues/{league['id']}")
    tab.sees("Standings")
    return tab


def rows(tab):
    return tab.page.locator(".board tbody tr")


def play_today(tab):
    """The dice under the player's cup in the first round, the rivals', and the points."""
    tab.follow("Today's game")
    tab.sees("under their own cup")
    tab.press("Deal me in")
    tab.play_until("reveal")
    update = tab.player.events(tab.player.play_out(tab.game))
    tab.page.reload()
    tab.play_until("result")
    hands = next(event["hands"] for event in update["events"] if event["type"] == "reveal")
    own, *rivals = (tuple(hand["dice"]) for hand in hands)
    return own, tuple(rivals), update["game"]["seats"][0]["points"]


def test_three_browsers_in_one_league_play_an_own_cup_day_and_the_next(new_tab, new_sqlite):
    with new_sqlite() as deployment:
        server = serve_at(deployment, 14, 12)
        for table in ("daily_dailysettings", "daily_day"):
            deployment.sql(f"UPDATE {table} SET deal = 'own_cup', bots = '[\"easy\",\"easy\"]'")
        tabs = {name: new_tab(via=server) for name in ("Ann", "Ben", "Cal")}
        ann, ben, cal = tabs.values()

        ann.visit("/#/daily").press("Start a league")
        expect(ann.page.get_by_role("link", name="The day before")).to_be_hidden()
        ann.enter("League name", "Night Shift")
        ann.enter("Your name", "Ann")
        ann.press("Start it")
        ann.press("Copy link")
        link, page = ann.clipboard, ann.page.url
        ben.visit(link)
        cal.visit("/#/daily").press("I have a code")
        cal.enter("League code", f"join us! {link.lower()}")
        cal.press("Find it")
        for name in ("Ben", "Cal"):
            tabs[name].enter("Your name", name)
            tabs[name].press("Join")
            tabs[name].sees("Standings")

        thursday = [play_today(tab) for tab in tabs.values()]
        first_game = ann.page.url
        restart_at(deployment, server, 15, 0, 30)
        friday = [play_today(tab.visit(page)) for tab in tabs.values()]
        for day in (thursday, friday):
            own_cups, rivals_cups, _ = zip(*day, strict=True)
            assert (len(set(own_cups)), len(set(rivals_cups))) == (1, 3)

        points = {name: a[2] + b[2] for name, a, b in zip(tabs, thursday, friday, strict=True)}
        for reader, tab in tabs.items():
            week = [
                f"{1 + sum(other > points[name] for other in points.values())}"
                f"{name}{' (you)' * (name == reader)}2{points[name]}"
                for name in sorted(points, key=points.get, reverse=True)
            ]
            expect(rows(tab.visit(page))).to_have_text(week)

        # Thursday has ended, and closes in half an hour.
        late = new_tab(via=server).visit("/#/daily/2024-03-14")
        late.sees("Practice opens in")
        expect(late.button("Practise")).to_be_hidden()
        ann.visit(first_game).press("Check the dice")
        ann.sees("The seed is still secret", "dialog")
        for table in ("daily_day", "games_game"):
            closing = f"UPDATE {table} SET closes_at = %s WHERE closes_at = %s"
            deployment.sql(closing, "2024-03-15 00:00:00", "2024-03-15 01:00:00")
        late.come_back()
        late.sees("a game now is only practice")
        expect(late.page.locator("main")).not_to_contain_text("ranked")
        ann.come_back()
        ann.sees("dice match the seed", "dialog")
        ann.sees("This attempt's seed", "dialog")


def test_earlier_periods_and_an_answer_that_comes_late(new_tab, league, ann):
    tab, held = at(new_tab, ann, league), []
    tab.sees("So far", ".stepper")
    expect(tab.button("Later")).to_be_disabled()
    tab.press("Earlier")
    tab.sees("Final", ".stepper")
    tab.press("Later")
    tab.sees("So far", ".stepper")
    tab.page.route("**/standings?period=day*", held.append)
    tab.choose("Show", "Day")
    tab.until(lambda: held)
    tab.choose("Show", "Month")
    tab.sees("March 2024", ".stepper")
    with tab.page.expect_response("**/standings?period=day*"):
        held[0].continue_()
    tab.press("Earlier")
    tab.sees("February 2024", ".stepper")


def test_what_is_typed_outlasts_a_new_member(new_tab, server, league, ann):
    owner, visitor = at(new_tab, ann, league), new_tab().visit(league["url"])
    owner.press("Rename")
    owner.enter("League name", "Day Shift")
    visitor.enter("Your name", "Victor")
    server.player("Cy").join_league(league)
    for tab in (owner, visitor):
        tab.come_back()
    visitor.sees("3 members")
    expect(visitor.page.get_by_label("Your name")).to_have_value("Victor")
    expect(rows(owner)).to_have_count(3)
    expect(owner.dialog.get_by_label("League name")).to_have_value("Day Shift")
    owner.press("Close")
    owner.sees("3 members")


def test_the_period_being_read_outlasts_news_and_back(new_tab, server, league, ann):
    tab = at(new_tab, ann, league)
    tab.choose("Show", "Month")
    tab.sees("March 2024", ".stepper")
    tab.press("Earlier")
    tab.sees("February 2024", ".stepper")
    server.player("Cy").join_league(league)
    tab.come_back()
    tab.sees("3 members")
    tab.sees("February 2024", ".stepper")
    tab.follow("Today's game")
    tab.sees("Deal me in")
    tab.page.go_back()
    expect(tab.page.get_by_role("radio", name="Month")).to_be_checked()
    tab.press("Later")
    tab.sees("March 2024", ".stepper")


def test_a_lost_answer_makes_one_league_whose_name_stays_text(new_tab, ann):
    tab = new_tab(ann).visit("/#/daily")
    tab.press("Start a league")
    tab.enter("League name", MARKUP)
    tab.page.route("**/api/v1/leagues", lose_the_answer, times=1)
    tab.button("Start it").dblclick()
    tab.sees(MARKUP, "h1")
    (made,) = ok(ann.get("/leagues"))["results"]
    tab.visit(made["url"]).sees("Standings")
    tab.visit("/#/daily").sees(MARKUP, ".leagues")
    expect(tab.page.locator("main img")).to_have_count(0)


def test_the_owner_renames_removes_and_deletes(new_tab, league, ann, ben):
    owner, member, browsing = (at(new_tab, player, league) for player in (ann, ben, ben))
    expect(member.button("Rename")).to_be_hidden()
    owner.press("Rename")
    owner.enter("League name", "x" * 25)
    owner.press("Save")
    owner.sees("at most 24 characters", "dialog")
    owner.enter("League name", "Day Shift")
    owner.press("Save")
    owner.sees("Day Shift", "h1")

    owner.press("Remove someone")
    owner.press("Remove Ben")
    owner.page.route("**/members/*", lose_the_answer, times=1)
    owner.confirm("Remove")
    expect(rows(owner)).to_have_count(1)
    expect(owner.page.locator(".link")).not_to_contain_text(league["code"])
    member.come_back()
    member.sees("You are in no such league.")
    browsing.page.get_by_role("radio", name="Month").click()
    browsing.sees("You are in no such league.")

    owner.press("Delete")
    owner.confirm("Delete")
    owner.sees("A league is a private board")


@pytest.mark.parametrize("has_left", [True, False])
def test_a_deletion_that_did_nothing_says_so_but_not_one_whose_answer_was_lost(
    new_tab, league, ann, ben, has_left
):
    tab = new_tab(ann).without_waits_of(5).visit(f"/#/leagues/{league['id']}")
    tab.press("Delete")
    if has_left:
        ann.delete(f"/leagues/{league['id']}/members/{ann.id}").raise_for_status()
    else:
        tab.page.route(f"**/leagues/{league['id']}*", lose_the_answer, times=1)
    tab.confirm("Delete")
    tab.sees("A league is a private board")
    assert ben.get(f"/leagues/{league['id']}").is_success == has_left
    assert ("deleted nothing" in tab.page.locator("#toast").inner_text()) == has_left


def test_a_page_that_is_out_of_date_says_so_and_catches_up(new_tab, league, ann, ben):
    stale, owner = at(new_tab, ann, league), at(new_tab, ann, league)
    owner.press("Leave")
    owner.confirm("Leave")
    owner.sees("Your leagues")
    ann.join_league(league)
    stale.press("New link")
    stale.confirm("New link")
    stale.sees("Only the league's owner", "#toast")
    expect(stale.button("New link")).to_be_hidden()
    assert ok(ben.get(f"/leagues/{league['id']}"))["owner_id"] == ben.id


def test_removing_follows_who_has_come_and_gone(new_tab, server, league, ann, ben):
    tab, cy = at(new_tab, ann, league), server.player("Cy")
    ben.delete(f"/leagues/{league['id']}/members/{ben.id}")
    cy.join_league(league)
    tab.press("Remove someone")
    tab.press("Remove Cy")
    cy.delete(f"/leagues/{league['id']}/members/{cy.id}")
    tab.confirm("Remove")
    tab.sees("Cy is out", "#toast")
    assert cy.post(f"/league-invites/{league['code']}/join").status_code == 404


def test_only_members_who_have_played_have_a_rank(new_tab, league, ann, ben):
    ben.resign(ben.attempt())
    tab = at(new_tab, ann, league)
    ranks = rows(tab).locator("td:first-child")
    expect(ranks).to_have_text(["1", "–"])
    tab.press("Earlier")
    expect(ranks).to_have_text(["–", "–"])

    tab.visit("/#/daily").sees("2 members", ".leagues")
    ann.resign(ann.attempt())
    tab.come_back()
    tab.sees("of 2", ".leagues")
    ben.delete(f"/leagues/{league['id']}/members/{ben.id}")
    tab.come_back()
    tab.sees("#1 of 1", ".leagues")


def test_namesakes_are_told_apart_and_a_block_puts_one_out(new_tab, server, league, ann, ben):
    twin = new_tab(server.player("Cy")).visit(league["url"])
    twin.sees("changing it here changes it everywhere")
    twin.enter("Your name", "Ben")
    twin.press("Join")
    twin.sees("Standings")
    owner = at(new_tab, ann, league)
    owner.press("Remove someone")
    owner.press("Remove Ben 2")
    owner.sees("Ben 2", "dialog")
    owner.confirm("Remove")
    expect(rows(owner)).to_have_count(2)
    assert ok(ben.get(f"/leagues/{league['id']}"))["members"] == 2
    owner.press("Options for Ben")
    owner.press("Block")
    expect(rows(owner)).to_have_count(1)


def test_a_member_who_has_become_the_last_is_told_what_leaving_does(new_tab, league, ann, ben):
    tab = at(new_tab, ben, league)
    ann.delete(f"/leagues/{league['id']}/members/{ann.id}")
    tab.press("Leave")
    tab.sees("You are its last member", "dialog")


def test_a_visitor_is_told_which_of_two_names_is_refused(new_tab):
    tab = new_tab().visit("/#/daily")
    tab.press("Start a league")
    for label in ("Your name", "League name"):
        tab.enter(label, "x" * 25)
    for label in ("Your name", "League name"):
        tab.press("Start it")
        tab.sees(f"{label}: A name has at most 24 characters.", "dialog")
        tab.enter(label, "Owls")
    tab.press("Start it")
    tab.sees("Standings")


def test_a_refusal_shows_that_the_league_is_gone(new_tab, ann, league):
    tab = new_tab(ann).without_waits_of(5).visit(f"/#/leagues/{league['id']}")
    tab.press("Rename")
    assert ann.delete(f"/leagues/{league['id']}").status_code == 204
    tab.press("Save")
    tab.sees("You are in no such league.")


def test_a_page_that_stays_in_view_gets_the_new_link(new_tab, ann, league):
    tab = at(new_tab, ann, league)
    tab.press("Rename")
    code, asked = ok(ann.post(f"/leagues/{league['id']}/code"))["code"], []
    tab.page.on("request", lambda request: asked.append(request.url))
    # What is being typed comes first, and meanwhile the page asks for nothing more.
    tab.until(lambda: sum(url.endswith(league["id"]) for url in asked) >= 2)
    assert not any("standings" in url for url in asked)
    tab.press("Close")
    tab.sees(code, "strong.code")


def test_whoever_copies_a_replaced_link_is_told_to_send_the_new_one(new_tab, ann, league):
    tab = new_tab(ann).without_waits_of(5).visit(f"/#/leagues/{league['id']}")
    tab.sees(league["code"], "strong.code")
    now = ok(ann.post(f"/leagues/{league['id']}/code"))
    tab.press("Copy link")
    tab.sees("link was replaced", "#toast")
    tab.sees(now["code"], "strong.code")
    tab.press("Copy link")
    assert tab.clipboard == now["url"]


def test_a_link_that_was_replaced_meanwhile_makes_no_player(new_tab, ann, league):
    tab = new_tab().visit(league["url"])
    tab.enter("Your name", "Newt")
    ok(ann.post(f"/leagues/{league['id']}/code"))
    tab.press("Join")
    tab.sees("No league has that code.", ".refusal")
    assert tab.page.evaluate("localStorage['liarsdice.token']") is None
