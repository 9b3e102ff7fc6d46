"""The daily page."""

import re

from playwright.sync_api import expect

from daily.services import share
from tests.support.clients import ok

# The lines that each cell's text takes, and whether any of it is cut off.
CELLS = """(cells) => cells.map((cell) => {
    const text = new Range();
    text.selectNodeContents(cell);
    return [text.getClientRects().length, cell.scrollWidth > cell.clientWidth];
})"""


def test_the_daily_game(new_tab, ben):
    ben.resign(ben.attempt())
    tab = new_tab().visit()
    tab.follow("Today's game")
    tab.sees("Friday 15 March")
    expect(tab.page.get_by_role("timer")).to_have_text(re.compile(r"^11:\d\d:\d\d$"))
    tab.press("Deal me in")
    tab.play_until("turn")
    expect(tab.button("Hint")).to_be_hidden()
    tab.play_until("result")
    tab.press("Check the dice")
    tab.sees("The seed is still secret", "dialog")
    tab.press("Close")

    tab.follow("See your rank")
    you = ok(tab.player.get("/daily/today"))["you"]
    board = ok(tab.player.get("/daily/today/leaderboard"))
    figures = [str(you["points"]), f"#{you['rank']}", "1"]
    expect(tab.page.locator(".banner .figures dd")).to_have_text(figures)
    expect(tab.page.get_by_text("off the board")).to_be_hidden()
    everybodys, own = (tab.page.locator(".chart").nth(place) for place in range(2))
    expect(everybodys.locator(".column")).to_have_count(len(board["distribution"]))
    expect(everybodys.locator(".marked .foot")).to_have_text(str(you["points"]))
    expect(own).to_have_accessible_name(f"You scored {you['points']} on 1 day")
    expect(tab.page.locator(".record dd")).to_have_text(["1", str(int(you["points"] > 30)), "1"])
    tab.sees(board["you"]["name"], ".board .you")
    tab.press("Share")
    assert tab.clipboard == f"{you['share']}\n{you['share_url']}"
    legend = tab.page.locator(".legend dt").all_inner_texts()
    assert {share.WON, share.LOST, share.WATCHED, share.RESIGNED} < set(legend)

    tab.press("Practise")
    assert tab.game["daily"]["ranked"] is False


def test_a_disqualified_player_is_told_so_and_not_asked_to_play_the_day(deployment, new_tab, ann):
    ann.resign(ann.attempt())
    script = f"""
from django.db.transaction import atomic
from daily.models import Attempt
from daily.services.results import set_disqualified
atomic(set_disqualified)(Attempt.objects.get(player={ann.id!r}).id, True, "Scouted")"""
    deployment.run("shell", "--no-imports", "-c", script).check_returncode()
    tab = new_tab(ann).visit()
    tab.sees("You scored 0, and are not on the board.")
    tab.visit("/#/daily").sees("A moderator has taken this result off the board.")
    expect(tab.page.locator(".banner .figures dd")).to_have_text(["0", "1"])


def test_the_board_pages_both_ways_and_jumps_to_the_top(new_tab, server):
    crowd = [server.player(f"Player {number}") for number in range(60)]
    for player in crowd:
        player.resign(player.attempt())
    listed = ok(server.visitor.get("/daily/today/leaderboard", limit=100))["results"]
    tab = new_tab(crowd[30]).visit("/#/daily")
    rows = tab.page.locator(".board tbody tr")
    expect(rows).to_have_count(9)
    for end in ("Show higher", "Show more"):
        while tab.button(end).is_visible():
            count = rows.count()
            tab.button(end).dblclick()
            expect(rows).not_to_have_count(count)
    shown = [name.removesuffix(" (you)") for name in rows.locator("td.name").all_text_contents()]
    assert shown[: len(listed)] == [entry["name"] or "A former player" for entry in listed]
    tab.choose("Show", "The top")
    expect(rows).to_have_count(20)
    expect(tab.button("Show higher")).to_be_hidden()


def test_a_long_rank_and_every_heading_keep_to_one_line(new_tab, server):
    player = server.player("W" * 24)
    player.resign(player.attempt())
    tab = new_tab(player)

    def far_down(route):
        board = route.fetch().json()
        rows = [entry | {"rank": 987_654} for entry in board["results"]]
        route.fulfill(json=board | {"results": rows})

    tab.page.route("**/leaderboard?*", far_down)
    tab.visit("/#/daily").sees("987,654", ".board")
    cells = tab.page.locator(".board th, .board td:not(.name)").evaluate_all(CELLS)
    assert {tuple(cell) for cell in cells} == {(1, False)}
    assert tab.page.evaluate("document.documentElement.scrollWidth") == 360


def test_a_tap_that_another_device_overtook_is_explained(new_tab, ann):
    game = ann.attempt()
    tab = new_tab(ann).sit(game)
    tab.play_until("turn")
    ann.move(ann.game(game))
    tab.step()
    tab.sees("that move was not played", "#toast")


def test_a_page_left_open_while_another_device_plays_catches_up(new_tab, ann):
    untouched, returning = (new_tab(ann).visit("/#/daily") for _ in range(2))
    for tab in (untouched, returning):
        tab.sees("Deal me in")
    ann.resign(ann.attempt())
    returning.come_back()
    returning.sees("Tell your friends")
    untouched.press("Deal me in")
    untouched.sees("this game is practice", "#toast")


def test_a_result_whose_game_was_removed_has_no_link_to_it(new_tab, deployment, ann):
    game = ann.resign(ann.attempt())
    unlink = "UPDATE daily_attempt SET game_id = NULL WHERE game_id = %s"
    deployment.sql(unlink, game["id"].replace("-", ""))
    tab = new_tab(ann).visit("/#/daily")
    expect(tab.button("Practise")).to_be_visible()
    expect(tab.page.get_by_role("link", name="Your game")).to_be_hidden()


def test_a_slow_redraw_does_not_replace_a_later_one(new_tab, ann):
    tab, held = new_tab(ann).without_waits_of(5).visit("/#/daily"), []
    tab.sees("Deal me in")
    game = ann.attempt()
    carrying_on = ok(ann.get("/daily/today"))
    ann.resign(game)
    # Only a redraw asks for the record. The first is of a day whose game was still running.
    tab.page.route("**/players/me/daily", lambda route: held.append(route))
    tab.page.route("**/daily/today", lambda route: route.fulfill(json=carrying_on))
    tab.come_back()
    tab.until(lambda: held)
    tab.page.unroute("**/daily/today")
    tab.come_back()
    tab.until(lambda: len(held) == 3)
    held[2].continue_()
    tab.sees("Tell your friends")
    with tab.page.expect_request_finished(lambda request: request == held[1].request):
        held[1].continue_()
    # Nothing marks the moment at which the page has chosen not to draw.
    tab.page.wait_for_timeout(300)
    expect(tab.page.get_by_role("link", name="Carry on")).to_be_hidden()
