"""Whatever awaits the player is plain on every screen, and nothing goes on behind their back."""

import re
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import Route, expect

from tests.client.devices import SHORT_PHONE
from tests.client.tab import (
    hold_open,
    lose_the_answer,
    make_due,
    restart_at,
    serve_at,
    two_at_a_table,
)
from tests.support.clients import ok

# The first 30 long waits are noted, in seconds, and skipped.
HURRY_THE_CHECKS = """{
    const wait = setTimeout;
    window.waits = [];
    window.setTimeout = (then, delay) => {
        const isSkipped = delay >= 5000 && waits.length < 30;
        if (isSkipped) waits.push(delay / 1000);
        return wait(then, isSkipped ? 0 : delay);
    };
}"""
CHECK_OFTEN = """{
    const wait = setTimeout;
    window.setTimeout = (then, delay) => wait(then, delay >= 5000 ? 200 : delay);
}"""


@pytest.fixture(autouse=True)
def nobody_waiting(deployment, server):
    deployment.sql("UPDATE games_game SET starts_at = created_at WHERE starts_at IS NOT NULL")


def awaited(tab):
    return tab.page.locator("#awaiting a")


def in_the_queue(new_tab, deployment, player):
    tab = new_tab(player).visit()
    tab.press("Play online")
    hold_open(deployment, tab.game)
    tab.sees("Finding players")
    return tab


@pytest.mark.parametrize("way", ["Back", "Settings"])
def test_going_elsewhere_from_the_queue_gives_up_the_seat(new_tab, deployment, ann, way):
    tab = in_the_queue(new_tab, deployment, ann)
    tab.page.reload()
    tab.sees("Finding players")
    tab.page.go_back() if way == "Back" else tab.follow(way)
    tab.sees("You have stopped looking for a match.", "#toast")
    assert ok(ann.get("/games"))["results"] == []
    expect(tab.page.locator("#awaiting a, .tables li")).to_have_count(0)
    tab.page.go_forward() if way == "Back" else tab.page.go_back()
    tab.sees("You have no seat at this game.")


def test_a_look_from_another_device_keeps_the_seat(new_tab, deployment, ann):
    in_the_queue(new_tab, deployment, ann).sees("Going to another screen gives up your seat.")
    other, sent = new_tab(ann).visit(), []
    other.page.on("request", lambda request: sent.append(request.method))
    other.page.locator(".tables li a").click()
    other.sees("Finding players")
    assert "gives up your seat" not in other.page.inner_text("main")
    other.page.go_back()
    other.sees("Rated match", ".tables")
    assert set(sent) == {"GET"}


def test_a_new_search_waits_for_the_last_seat_to_be_given_up(new_tab, deployment, ann):
    tab, held = in_the_queue(new_tab, deployment, ann), []
    first = tab.game
    tab.page.route("**/leave", held.append, times=1)
    tab.page.go_back()
    tab.until(lambda: held)
    tab.press("Play online")
    held[0].abort()
    tab.sees("Finding players")
    assert tab.game["id"] != first["id"]


@pytest.mark.parametrize("answer", [lose_the_answer, Route.continue_], ids=["lost", "late"])
def test_back_before_the_queue_has_answered_gives_up_the_seat(new_tab, ann, answer):
    tab, held = new_tab(ann).without_waits_of(5).visit(), []
    tab.follow("Ratings")
    tab.page.route("**/matches", held.append)
    tab.page.locator("h1", has_text="Ratings").wait_for()
    tab.press("Play online")
    tab.until(lambda: held)
    tab.page.go_back()
    tab.page.locator(".doors").wait_for()
    answer(held[0])
    tab.sees("You have stopped looking for a match.", "#toast")
    assert ok(ann.get("/games"))["results"] == []


def test_news_of_one_screen_does_not_follow_to_the_next(new_tab, deployment, ann):
    tab = in_the_queue(new_tab, deployment, ann)
    tab.page.go_back()
    tab.sees("You have stopped looking for a match.", "#toast")
    tab.press("Play online")
    tab.sees("Finding players")
    assert tab.page.locator("#toast").text_content() == ""


def test_back_too_late_says_so_and_leads_to_the_match(new_tab, deployment, ann):
    tab = new_tab(ann).visit()
    tab.page.route("**/stream?*", lambda route: None)
    tab.press("Play online")
    tab.sees("Finding players")
    game = tab.game
    make_due(deployment, ann, game)
    tab.page.go_back()
    tab.sees("The game had already started", "#toast")
    awaited(tab).click()
    assert tab.game["id"] == game["id"]


def test_a_turn_shows_with_its_clock_on_every_screen_until_it_is_over(new_tab, ann, ben):
    mover, other, game = two_at_a_table(ann, ben, turn_seconds=600)
    solo = mover.create()
    tab = new_tab(mover, viewport=SHORT_PHONE)
    for screen in ("daily", "friends", "ratings", "settings", f"games/{solo['id']}", ""):
        tab.visit(f"/#/{screen}").page.locator("main h1").wait_for(state="attached")
        expect(awaited(tab)).to_have_text(re.compile(r"^Turn waiting(10|[5-9]):\d\d$"))
        expect(awaited(tab)).to_be_in_viewport(ratio=1)
    rows = tab.page.locator(".tables li")
    expect(rows.first.get_by_role("timer")).to_be_in_viewport(ratio=1)
    other.resign(game)
    expect(awaited(tab)).to_have_text("New result")
    expect(rows.get_by_role("timer")).to_be_hidden()


def test_a_table_that_closes_leaves_the_first_screen(new_tab, ann, ben):
    game = ben.join(ann.create(open_seats=2))
    tab = new_tab(ben).visit()
    tab.sees("Your open games")
    ann.resign(game)
    expect(tab.page.locator(".tables li")).to_have_count(0)


def test_a_rematch_finds_the_player_on_another_screen(new_tab, ann, ben):
    game = ann.resign(two_at_a_table(ann, ben)[2])
    tab = new_tab(ben).visit("/#/settings")
    tab.sees("Devices")
    ok(ann.post(f"/games/{game['id']}/rematch"), 201)
    tab.follow("Rematch open")
    tab.press("Join the rematch")
    tab.sees("Round 1", ".strip")


@pytest.mark.parametrize(("turn_seconds", "checks"), [(120, 12), (0, 2)])
def test_an_idle_screen_asks_often_only_beside_a_short_clock(new_tab, ann, turn_seconds, checks):
    ann.create(open_seats=1, turn_seconds=turn_seconds)
    tab, asked = new_tab(ann), []
    tab.page.add_init_script(HURRY_THE_CHECKS)
    tab.page.on("request", lambda request: asked.append(urlsplit(request.url).path))
    tab.visit("/#/ratings").page.wait_for_function("() => waits.length === 30")
    waits = tab.page.evaluate("waits")
    assert (waits[0], 60 / waits[-1]) == (5, checks)
    assert asked.count("/api/v1/games") == 1


def test_a_screen_goes_on_asking_after_its_first_answer_failed(new_tab, ann, ben):
    mover, _, _ = two_at_a_table(ann, ben)
    tab = new_tab(mover)
    failure = {"status": 500, "code": "server_error", "detail": "It broke."}
    tab.page.route("**/me/inbox", lambda route: route.fulfill(status=500, json=failure), times=1)
    tab.visit("/#/ratings")
    expect(awaited(tab)).to_contain_text("Turn waiting")


def test_share_sends_the_rank_of_the_moment(new_tab, ann, ben):
    ann.resign(ann.attempt())
    tab = new_tab(ann).visit("/#/daily")
    opened = tab.page.locator(".share").inner_text()
    ben.play_out(ben.attempt())
    you = ok(ann.get("/daily/today"))["you"]
    tab.press("Share")
    assert opened != tab.clipboard == f"{you['share']}\n{you['share_url']}"


def test_an_attempt_and_its_streak_show_after_midnight(new_tab, new_sqlite):
    with new_sqlite() as deployment:
        server = serve_at(deployment, 13, 12)
        ann = server.player("Ann")
        ann.resign(ann.attempt())
        server = restart_at(deployment, server, 14, 23, 50)
        game = ann.at(server).attempt()
        tab = new_tab(ann.at(server), via=server, viewport=SHORT_PHONE).visit()
        tab.sees("Your attempt is waiting for you.", ".doors")

        server = restart_at(deployment, server, 15, 0, 30)
        tab.come_back()
        tab.sees("Keep your streak of 1 day alive.", ".doors")
        half_an_hour = re.compile(r"^(2[5-9]|30):\d\d$")
        expect(tab.page.locator(".tables").get_by_role("timer")).to_have_text(half_an_hour)
        tab.follow("Today's game")
        tab.sees("Your streak: 1 day")
        tab.sees("Finish before it closes")
        expect(awaited(tab).get_by_role("timer")).to_have_text(half_an_hour)

        ann.at(server).resign(game)
        tab.come_back()
        tab.sees("Your streak: 2 days")
        expect(tab.page.locator("#awaiting a, .tables li")).to_have_count(0)

        link = ok(ann.at(server).get("/daily/2024-03-14"))["you"]["share_url"]
        newcomer = new_tab(via=server).visit(f"{link}.")
        newcomer.follow("Play today's game")
        newcomer.press("Deal me in")
        assert (newcomer.game["daily"]["date"], newcomer.game["daily"]["ranked"]) == (
            "2024-03-15",
            True,
        )


def test_midnight_turns_the_page_under_a_dialog_and_keeps_what_was_typed(new_tab, new_sqlite):
    with new_sqlite() as deployment:
        server = serve_at(deployment, 14, 23, 50)
        ann = server.player("Ann")
        tabs = [new_tab(ann, via=server).visit(f"/#/daily{at}") for at in ("", "/2024-03-14")]
        for tab in tabs:
            tab.press("Start a league")
            tab.dialog.get_by_role("textbox").fill("Night Shift")
        restart_at(deployment, server, 15, 0, 10)
        for tab in tabs:
            tab.sees("15 March", ".eyebrow")
            expect(tab.page).to_have_url(re.compile("#/daily$"))
            expect(tab.dialog.get_by_role("textbox")).to_have_value("Night Shift")
        tab.page.keyboard.press("Enter")
        tab.sees("Night Shift", "main h1")


def test_a_page_that_slept_through_its_days_close_wakes_to_today(new_tab, new_sqlite):
    with new_sqlite() as deployment:
        server = serve_at(deployment, 14, 12)
        tab, held = new_tab(via=server).without_waits_of(5).visit("/#/daily/2024-03-14"), []
        tab.sees("Deal me in")
        restart_at(deployment, server, 15, 12)
        tab.page.route("**/daily/2024-03-14/leaderboard?*", held.append, times=1)
        tab.come_back()
        tab.sees("15 March", ".eyebrow")
        expect(tab.page.locator("main h1")).to_be_focused()
        # The return's own reading of yesterday ends last.
        with tab.page.expect_request(re.compile(r"/daily/[\w-]+(\?|$)")) as redraw:
            held[0].continue_()
        assert urlsplit(redraw.value.url).path == "/api/v1/daily/today"


def test_a_day_ends_and_closes_in_the_servers_zone_though_its_clocks_change(new_tab, new_sqlite):
    with new_sqlite(LIARSDICE_DAILY_TIME_ZONE="Europe/Berlin") as deployment:
        # Ten minutes before its midnight.
        server = serve_at(deployment, 30, 22, 50)
        ann = server.player("Ann")
        game, league = ann.attempt(), ann.found()
        tab, behind = (new_tab(ann, via=server).visit(f"/#/leagues/{league['id']}") for _ in "ab")
        for each in (tab, behind):
            each.choose("Show", "Day")
            each.sees("Sat", ".stepper")
        behind.press("Earlier")
        behind.sees("Fri", ".stepper")

        server = restart_at(deployment, server, 30, 23, 30)
        table = new_tab(ann.at(server), via=server).sit(game)
        expect(table.page.locator(".strip .countdown")).to_have_text(re.compile(r"^(2\d|30):"))
        tab.sees("Sun", ".stepper")
        for day in ("Sat", "Sun"):
            behind.press("Later")
            behind.sees(day, ".stepper")


def test_a_deal_on_a_page_left_open_past_its_day_says_that_the_day_is_over(new_tab, new_sqlite):
    with new_sqlite() as deployment:
        server = serve_at(deployment, 14, 12)
        tab = new_tab(via=server).without_waits_of(5).visit("/#/daily")
        tab.sees("Deal me in")
        # Neither a check nor the countdown may get there first, so its last tick is waited out.
        tab.without_waits_of(0.001).page.wait_for_timeout(1000)
        restart_at(deployment, server, 15, 12)
        tab.press("Deal me in")
        tab.sees("This day is over", "#toast")


def test_a_long_list_of_games_begins_with_the_most_pressing(new_tab, ann, ben):
    mover, _, game = two_at_a_table(ann, ben)
    for _ in range(3):
        mover.create()
    tab = new_tab(mover).visit()
    rows = tab.page.locator(".tables li a")
    expect(rows).to_have_count(3)
    expect(rows.first).to_have_attribute("href", f"#/games/{game['id']}")
    tab.press("Show all")
    expect(rows).to_have_count(4)


def test_standings_that_are_left_open_move_on_when_their_week_has_ended(new_tab, ann):
    def last_week(route):
        route.fulfill(json=route.fetch().json() | {"from": "2024-03-04", "to": "2024-03-10"})

    tab = new_tab(ann)
    tab.context.add_init_script(CHECK_OFTEN)
    # Only the first reading has no query.
    tab.page.route("**/standings", last_week)
    tab.visit(f"/#/leagues/{ann.found()['id']}")
    tab.sees("17", ".league [role=status] strong")
