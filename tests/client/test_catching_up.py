"""A table shows the present, and says what happened while nobody was looking."""

import datetime as dt
import re

import pytest
from playwright.sync_api import expect

from tests.client.devices import SHORT_PHONE
from tests.client.tab import game_where, make_due, opening, two_at_a_table
from tests.support.clients import Player, ok, on_turn, play_out_together


class Line:
    """A tab's news of its table, which can be cut, and made to come late."""

    def __init__(self, tab):
        self.is_cut, self.delay = False, dt.timedelta()
        tab.page.route("**/stream?*", lambda route: route.abort())
        tab.page.route("**/events?*", self._answer)

    def _answer(self, route):
        if self.is_cut:
            return route.abort()
        update = route.fetch().json()
        for event in update["events"]:
            event["at"] = (dt.datetime.fromisoformat(event["at"]) - self.delay).isoformat()
        return route.fulfill(json=update)


def play(people, game, moves):
    for _ in range(moves):
        player, view = on_turn(people, game)
        player.move(view)


def wait_for_the_next_turn(tab):
    """No clock shows while the turn that timed out is played back."""
    tab.page.locator(".strip .clock").wait_for()


def close_the_day(deployment, game):
    close = "UPDATE games_game SET closes_at = created_at, due_at = created_at WHERE id = %s"
    deployment.sql(close, game["id"].replace("-", ""))


def test_someone_who_comes_back_sees_the_result_at_once(new_tab, ann, ben):
    _, waiter, game = two_at_a_table(ann, ben, rules={"dice": 2})
    tab = new_tab(waiter, pace="relaxed").sit(game)
    tab.sees("is thinking")
    tab.page.goto("about:blank")
    play_out_together([ann, ben], game)
    tab.sit(game).button("Rematch").wait_for()
    expect(tab.page.locator("#announcer")).not_to_contain_text("bid")


def test_a_watcher_who_has_fallen_behind_skips_to_the_present(new_tab, ann, ben):
    game = ann.create(open_seats=1)
    ben.join(game)
    tab = new_tab(pace="relaxed")
    line = Line(tab)
    tab.visit(game["invite"]["url"]).sees("Round 1", ".strip")
    line.is_cut = True
    play([ann, ben], game, 6)
    line.is_cut, line.delay = False, dt.timedelta(minutes=1)
    tab.come_back()
    tab.sees("Round 4", ".strip")
    expect(tab.page.locator(".log [data-type=reveal]")).to_have_count(3)
    expect(tab.page.locator("#announcer")).not_to_contain_text("bid")


def test_a_move_that_came_too_late_says_why(new_tab, deployment, ann, ben):
    game = game_where(ann, opening)
    tab = new_tab(ann).sit(game)
    tab.settle()
    ann.move(game)
    tab.press("Bid")
    tab.sees("You had already moved in another tab or on another device", "#toast")

    mover, _, game = two_at_a_table(ann, ben)
    tab = new_tab(mover)
    tab.page.route("**/stream?*", lambda route: None)
    tab.sit(game).settle()
    make_due(deployment, mover, game)
    tab.press("Bid")
    tab.sees("Your time had run out", "#toast")


def test_a_seat_says_why_it_went_out(new_tab, server, ann, ben):
    cy = server.player("Cy")
    game = ann.create(open_seats=2)
    ben.join(game)
    cy.join(game)
    tab = new_tab(ann).sit(game)
    ben.resign(game)
    tab.sees("Resigned", ".seat[data-seat='1']")
    assert cy.delete("/players/me").status_code == 204
    tab.sees("Removed", ".seat[data-seat='2']")
    tab.sees("was removed from the game.", ".dock")


def test_an_attempt_shows_its_deadline_and_ends_at_it(new_tab, deployment, ann):
    game = ann.attempt()
    tab = new_tab(ann).sit(game)
    tab.sees(re.compile(r"Closes in 1[23]:\d\d:\d\d"), ".strip")

    def closing_now(route):
        day = route.fetch().json()
        route.fulfill(json=day | {"closes_at": game["created_at"]})

    tab.page.route(f"**/daily/{game['daily']['date']}", closing_now)
    tab.page.reload()
    tab.sees("Closes in 0:00", ".strip")
    close_the_day(deployment, game)
    tab.sees("The day closed before you finished.", ".dock")
    expect(tab.page.locator(".strip .countdown")).to_be_hidden()


def test_an_attempt_that_the_day_closed_says_so(new_tab, deployment, ann):
    game = ann.attempt()
    tab = new_tab(ann).sit(game)
    tab.play_until("turn")
    close_the_day(deployment, game)
    tab.step()
    tab.sees("The day closed before you finished. That move was not played.", "#toast")
    tab.sees("The day closed before you finished.", ".dock")
    tab.sees("Day closed", ".viewer")
    expect(tab.page.locator(".log")).not_to_contain_text("resign")


@pytest.mark.parametrize("is_ended", [False, True])
def test_a_restored_game_is_read_afresh(new_tab, deployment, ann, ben, is_ended):
    mover, waiter, game = two_at_a_table(ann, ben)
    game_id = game["id"].replace("-", "")
    deployment.sql(f"CREATE TABLE b{game_id} AS SELECT * FROM games_game WHERE id = %s", game_id)
    mover.move(game)
    lost = waiter.game(game)
    waiter.send(lost, "bids", {"count": 5, "face": 5})
    tab = new_tab(mover)
    line = Line(tab)
    tab.sit(game).sees("five 5s", ".log")

    line.is_cut = True
    later = "DELETE FROM games_event WHERE game_id = %s AND seq > %s"
    deployment.sql(later, game_id, game["version"])
    deployment.sql(f"REPLACE INTO games_game SELECT * FROM b{game_id}")
    if is_ended:
        assert waiter.resign(game)["version"] == game["version"] + 2
    line.is_cut = False
    tab.come_back()
    tab.sees("restored from a backup", "#toast")
    tab.sees("You win!" if is_ended else "You open")
    expect(tab.page.locator(".log")).not_to_contain_text("five 5s")


def test_a_timeouts_toast_spares_the_clock_and_goes_when_its_count_is_old(
    new_tab, deployment, ann, ben
):
    mover, waiter, game = two_at_a_table(ann, ben)
    tab = new_tab(mover, viewport=SHORT_PHONE)
    line = Line(tab)
    tab.sit(game).settle()
    # The toast must not be let off by its six seconds.
    tab.without_waits_of(5)
    make_due(deployment, mover, game)
    tab.come_back()
    tab.sees("2 more timeouts", "#toast")
    wait_for_the_next_turn(tab)
    toast, clock = (tab.page.locator(each).bounding_box() for each in ("#toast p", ".strip .clock"))
    assert toast["y"] >= clock["y"] + clock["height"]

    line.is_cut = True
    view = waiter.game(game)
    row = view["legal"]["bids"][0]
    ok(waiter.send(view, "bids", {"count": row["min_count"], "face": row["face"]}))
    make_due(deployment, mover, game)
    line.is_cut, line.delay = False, dt.timedelta(hours=1)
    tab.come_back()
    tab.sees("1 left", ".viewer")
    expect(tab.page.locator("#toast")).to_be_empty()


def test_notices_spare_the_clock_and_a_warning_ends_with_the_game(new_tab, deployment, ann, ben):
    mover, waiter, game = two_at_a_table(ann, ben)
    tab = new_tab(mover, viewport=SHORT_PHONE, locale="es").sit(game)
    tab.settle()
    tab.without_waits_of(5)
    make_due(deployment, mover, game)
    tab.page.locator("#toast p").wait_for()
    wait_for_the_next_turn(tab)
    tab.context.set_offline(True)
    expect(tab.banner).to_be_visible()
    # As large text or a long name would make it wrap.
    tab.page.locator(".strip").evaluate("strip => strip.style.fontSize = '1.75rem'")
    tab.page.evaluate("new Promise(done => requestAnimationFrame(() => setTimeout(done)))")
    clock, banner, toast = (
        tab.page.locator(each).bounding_box() for each in (".clock", "#connection", "#toast p")
    )
    assert clock["y"] + clock["height"] <= banner["y"]
    assert banner["y"] + banner["height"] <= toast["y"]

    tab.context.set_offline(False)
    waiter.resign(game)
    tab.page.locator(".scores").wait_for()
    expect(tab.page.locator("#toast")).to_be_empty()


def test_a_solo_game_follows_another_device_untouched(new_tab, ann):
    game, tab = game_where(ann, opening), new_tab(ann)
    tab.page.clock.install()
    tab.sit(game).settle()
    ann.resign(game)
    tab.page.clock.fast_forward(31_000)
    tab.sees("You resign", ".dock")


@pytest.mark.parametrize("elsewhere", ["device", "tab"])
def test_a_solo_game_shows_each_turn_that_is_played_elsewhere(new_tab, server, ann, elsewhere):
    game = game_where(ann, opening, bots=["easy"] * 3)
    tab = new_tab(ann)
    if elsewhere == "device":
        code = ann.link_code()
        playing = new_tab(
            Player(server.http, ok(server.visitor.post("/tokens", {"code": code}), 201))
        )
    else:
        playing = tab.beside()
    # Without its slow checks, it can only be told.
    tab.without_waits_of(5)
    tab.sit(game).settle()
    playing.sit(game).press("Bid")
    tab.sees("You bid one", ".log")
    playing.press("Resign")
    playing.confirm("Resign")
    tab.sees("You resign", ".dock")
