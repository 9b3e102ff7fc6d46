"""A table keeps up, and keeps time, whatever happens between it and the server."""

import re
import time

import pytest
from playwright.sync_api import expect

from tests.client.relay import Relay
from tests.client.tab import game_where, moves_of, opening, two_at_a_table

STREAM = "**/stream?*"
FOLLOWING = re.compile(r"/(stream|events)\?")


@pytest.fixture
def relay(server):
    with Relay(server) as relay:
        yield relay


def following(tab, game):
    with tab.page.expect_response(STREAM):
        tab.sit(game)
    tab.sees("is thinking")
    return tab


def test_moves_arrive_over_one_stream(new_tab, ann, ben):
    mover, waiter, game = two_at_a_table(ann, ben)
    tab, asked = following(new_tab(waiter), game), []
    tab.page.on("request", lambda request: asked.append(request.url))
    mover.move(game)
    tab.press("Liar!")
    tab.sees("called liar", ".dock")
    assert [url for url in asked if FOLLOWING.search(url)] == []


def test_a_silent_line_is_noticed_within_twelve_seconds(new_tab, relay, ann, ben):
    mover, waiter, game = two_at_a_table(ann, ben)
    table, healthy = following(new_tab(waiter, via=relay), game), following(new_tab(waiter), game)
    solo = new_tab(mover, via=relay).sit(game_where(mover, opening))
    solo.settle()
    healthy.page.route(FOLLOWING, lambda route: healthy.errors.append(f"asked {route.request.url}"))

    relay.dead = True
    solo.press("Bid")
    expect(table.banner).to_contain_text("Connection lost", timeout=12_000)
    expect(solo.banner).to_contain_text("Connection lost", timeout=12_000)
    expect(healthy.banner).to_be_empty()

    mover.move(game)
    relay.dead = False
    relay.reset_open_connections()
    table.sees("Your turn")
    solo.sees("You bid one 2.", ".log")
    for tab in (table, solo):
        expect(tab.banner).to_be_empty()


@pytest.mark.parametrize("event", ["online", "visibilitychange"])
def test_a_return_tries_the_line_at_once(new_tab, relay, ann, ben, event):
    mover, waiter, game = two_at_a_table(ann, ben)
    # So that the silence alone is never noticed.
    tab = following(new_tab(waiter, via=relay).without_waits_of(5), game)
    relay.dead = True
    mover.move(game)
    with tab.page.expect_request(STREAM):
        tab.come_back(event)
    expect(tab.banner).to_contain_text("Connection lost")
    relay.dead = False
    relay.reset_open_connections()
    tab.sees("Your turn")
    expect(tab.banner).to_be_empty()


ODD_ANSWERS = [
    {"status": 520, "content_type": "text/html", "body": "<h1>Unknown error</h1>"},
    {"status": 200, "content_type": "text/html", "body": "<h1>Hotel Wi-Fi</h1>"},
    {"status": 401, "json": {"message": "Sign in to the proxy"}},
    {"status": 404, "body": "no backend", "headers": {"Retry-After": "3600"}},
]


def answering(answer):
    return lambda route: route.fulfill(**answer)


def test_a_proxy_that_answers_for_the_server_stops_nothing(new_tab, ann, ben):
    mover, waiter, game = two_at_a_table(ann, ben)
    tab = following(new_tab(waiter), game)
    for answer in ODD_ANSWERS:
        tab.page.route("**/api/**", answering(answer))
        tab.come_back()
        tab.sees("The server is away", "#connection")
        tab.page.unroute_all(behavior="wait")
        expect(tab.banner).to_be_empty()

    mover.move(game)
    tab.page.route("**/calls", answering(ODD_ANSWERS[1]), times=1)
    tab.press("Liar!")
    tab.sees("called liar", ".dock")
    expect(tab.banner).to_be_empty()
    assert moves_of(waiter, game) == [{"type": "call", "call": "liar"}]


@pytest.mark.parametrize("body", ["", 'data: {"game\n\n'])
def test_a_table_whose_streams_are_spoilt_keeps_up_by_asking(new_tab, ann, ben, body):
    mover, waiter, game = two_at_a_table(ann, ben)
    tab = new_tab(waiter)
    tab.page.route(STREAM, lambda route: route.fulfill(content_type="text/event-stream", body=body))
    following(tab, game)
    mover.move(game)
    tab.sees("Your turn")
    expect(tab.banner).to_be_empty()


def test_a_table_outlives_a_restart(new_tab, new_sqlite):
    with new_sqlite() as deployment:
        first = deployment.serve()
        mover, waiter, game = two_at_a_table(first.player("Ann"), first.player("Ben"))
        tab = following(new_tab(waiter, via=first), game)
        first.terminate()
        tab.sees("Connection lost", "#connection")
        mover.at(deployment.serve(port=first.port)).move(game)
        tab.press("Liar!")
        tab.sees("called liar", ".dock")
        expect(tab.page.locator(".log [data-type=bid]")).to_have_count(1)
        expect(tab.banner).to_be_empty()


def test_seven_tabs_leave_a_connection_for_a_move(new_tab, ann, ben):
    mover, waiter, game = two_at_a_table(ann, ben)
    tabs = [following(new_tab(waiter), game)]
    tabs += [following(tabs[0].beside(), game) for _ in range(6)]
    mover.move(game)
    tabs[0].press("Liar!")
    for tab in tabs:
        tab.sees("called liar", ".dock")
        expect(tab.banner).to_be_empty()


def seconds_shown(tab):
    minutes, seconds = tab.page.get_by_role("timer").inner_text().split(":")
    return 60 * int(minutes) + int(seconds)


def test_the_clock_shows_what_is_left_however_late_an_answer_comes(new_tab, ann, ben):
    mover, waiter, game = two_at_a_table(ann, ben, turn_seconds=600)
    tab, held = new_tab(mover), []
    tab.page.route("**/bids", lambda route: held.append((route, route.fetch())))
    tab.sit(game).press("Bid")
    tab.sees("is thinking")
    route, answer = tab.until(lambda: held)[0]
    time.sleep(3)
    route.fulfill(
        response=answer, headers=answer.headers | {"date": "Fri, 15 Mar 2024 11:00:00 GMT"}
    )
    # Somebody sets the phone's clock, too.
    tab.page.evaluate("() => { const now = Date.now; Date.now = () => now() - 60_000; }")
    tab.page.wait_for_timeout(1100)

    before = waiter.game(game)["turn"]["seconds_left"]
    shown = seconds_shown(tab)
    assert waiter.game(game)["turn"]["seconds_left"] - 1 <= shown <= before + 2


def test_the_clock_reaches_zero_with_the_turn(new_tab, ann, ben):
    _, waiter, game = two_at_a_table(ann, ben, turn_seconds=30)
    tab = new_tab(waiter)
    tab.page.clock.install(time=0)
    tab.page.clock.pause_at(1)
    update = waiter.events(game)
    update["game"]["turn"]["seconds_left"] = 4.3
    tab.page.route("**/events?*", lambda route: route.fulfill(json=update))
    tab.page.route(STREAM, lambda route: None)
    tab.sit(game).sees("0:05", ".clock")
    tab.page.clock.run_for(4250)
    tab.sees("0:01", ".clock")
    tab.page.clock.run_for(100)
    tab.sees("0:00", ".clock")
