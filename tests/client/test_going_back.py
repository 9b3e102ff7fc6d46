"""Back, while a request is unanswered. What was asked for is done, and the next screen shows it."""

import pytest
from playwright.sync_api import expect

from tests.client.tab import game_where, lose_the_answer, moves_of, opening
from tests.support.clients import ok


def held_back(tab, pattern, press):
    """Press something whose request does not leave the phone, and go Back."""
    held = []

    def hold(route):
        if route.request.method == "GET" or held:
            return route.continue_()
        return held.append(route)

    tab.page.route(f"**/api/v1{pattern}", hold)
    press()
    tab.until(lambda: held)
    tab.page.go_back()
    return held[0]


@pytest.fixture(params=["continue_", "abort"], ids=["slow", "lost"])
def release(request):
    return lambda route: getattr(route, request.param)()


def test_a_league_is_left(new_tab, ann, ben, release):
    ben.join_league(ann.found())
    tab = new_tab(ben).without_waits_of(5).visit("/#/daily")
    tab.follow("Night Shift")
    tab.press("Leave")
    request = held_back(tab, "/leagues/*/members/*", lambda: tab.confirm("Leave"))
    tab.sees("Night Shift", ".leagues")
    release(request)
    tab.sees("A league is a private board")
    assert ok(ben.get("/leagues"))["results"] == []


def test_a_member_who_has_just_left_still_loses_the_link(new_tab, ann, ben):
    league = ben.join_league(ann.found())
    tab = new_tab(ann).without_waits_of(5).visit("/#/daily")
    tab.follow("Night Shift")
    tab.press("Remove someone")
    tab.press("Remove Ben")
    request = held_back(tab, "/leagues/*/members/*", lambda: tab.confirm("Remove"))
    assert ben.delete(f"/leagues/{league['id']}/members/{ben.id}").status_code == 204
    request.continue_()
    tab.sees("Ben", "#toast")
    assert ben.get(f"/league-invites/{league['code']}").status_code == 404


def test_a_game_is_resigned(new_tab, ann, release):
    game = ann.create()
    tab = new_tab(ann).without_waits_of(5).visit()
    row = tab.page.locator(f".tables a[href$='{game['id']}']")
    row.click()
    tab.press("Resign")
    request = held_back(tab, "/games/*/resign", lambda: tab.confirm("Resign"))
    row.wait_for()
    release(request)
    expect(row).to_be_hidden()
    assert ann.game(game)["status"] == "finished"


def renaming(tab, name):
    tab.follow("Settings")
    tab.enter("Your name", name)
    request = held_back(tab, "/players/me", lambda: tab.press("Save"))
    tab.button("Play online").wait_for()
    return request


def test_a_player_is_renamed(new_tab, ann, release):
    tab = new_tab(ann).without_waits_of(5).visit()
    release(renaming(tab, "Annie"))
    tab.sees("Annie", "header")


def test_a_refusal_is_told_on_the_next_screen(new_tab, ann):
    tab = new_tab(ann).without_waits_of(5).visit()
    renaming(tab, "x" * 25).continue_()
    tab.sees("A name has at most 24 characters.", "#toast")


def test_an_earlier_write_does_not_undo_a_later_one(new_tab, ann):
    tab, saved = new_tab(ann).without_waits_of(5).visit(), []
    tab.page.on("response", lambda answer: saved.append(answer.request.post_data_json))
    first = renaming(tab, "Annie")
    tab.follow("Settings")
    tab.enter("Your name", "Anna")
    tab.press("Save")
    first.abort()
    tab.until(lambda: len([*filter(None, saved)]) == 2)
    assert ok(ann.get("/players/me"))["name"] == "Anna"


def test_a_move_whose_answer_was_lost_is_not_said_to_be_refused(new_tab, ann):
    game = game_where(ann, opening)
    tab = new_tab(ann).without_waits_of(5).visit()
    tab.page.locator(".tables li a").click()
    tab.play_until("turn")
    request = held_back(tab, "/games/*/bids", lambda: tab.press("Bid"))
    tab.button("Play online").wait_for()
    with tab.page.expect_response(lambda answer: answer.status == 409):
        lose_the_answer(request)
    tab.follow("Settings")
    tab.sees("Look and feel")
    assert (len(moves_of(ann, game)), tab.page.locator("#toast").text_content()) == (1, "")


def test_a_move_waits_for_no_earlier_write(new_tab, ann):
    game = ann.create()
    tab = new_tab(ann).visit()
    # The rename's try is never given up.
    tab.page.evaluate("() => { AbortSignal.timeout = () => new AbortController().signal; }")
    renaming(tab, "Annie")
    tab.page.locator(".tables li a").click()
    tab.play_until("turn")
    tab.step()
    assert tab.until(lambda: moves_of(ann, game))


def test_a_visitors_block_outlasts_the_making_of_their_player(new_tab, server, release):
    lout = server.player("Lout")
    game = lout.create(open_seats=1)
    tab = new_tab().visit().visit(game["invite"]["url"])
    tab.press("Options for Lout")
    request = held_back(tab, "/players", lambda: tab.press("Block"))
    tab.button("Play online").wait_for()
    with tab.page.expect_response(f"**/blocks/{lout.id}"):
        release(request)
    assert [each["name"] for each in ok(tab.player.get("/blocks"))["results"]] == ["Lout"]


@pytest.mark.parametrize(("how", "made"), [("continue_", 1), ("abort", 0)])
def test_a_table_is_not_asked_for_again_but_is_listed_if_it_was_made(new_tab, ann, how, made):
    tab = new_tab(ann).without_waits_of(5).visit()
    tab.follow("With friends")
    request = held_back(tab, "/games", lambda: tab.press("Get a link"))
    tab.button("Play online").wait_for()
    with tab.page.expect_response("**/players/me/inbox"):
        getattr(request, how)()
    expect(tab.page.locator(".tables a[href*='/games/']")).to_have_count(made)
    assert len(list(ann.games())) == made
    assert "/games/" not in tab.page.url


@pytest.mark.parametrize("way", ["go_back", "reload"])
def test_a_deletion_is_not_taken_for_a_signing_out(new_tab, ann, way):
    tab, deleted = new_tab(ann).visit(), []

    def keep_the_answer(route):
        return (
            deleted.append(route.fetch()) if route.request.method == "DELETE" else route.continue_()
        )

    tab.follow("Settings")
    tab.press("Delete my player")
    tab.page.route("**/players/me", keep_the_answer)
    tab.confirm("Delete")
    tab.until(lambda: deleted)
    getattr(tab.page, way)()
    assert tab.page.locator("#toast p").inner_text() == "Your player has been deleted."


def test_a_late_signing_out_leaves_the_next_screen_showing(new_tab, ann):
    tab = new_tab(ann).without_waits_of(5).visit("/#/ratings")
    tab.follow("Settings")
    tab.press("Sign out here")
    request = held_back(tab, "/tokens/current", lambda: tab.confirm("Sign out"))
    tab.sees("Ratings", "h1")
    request.continue_()
    tab.sees("signed out", "#toast")
    assert tab.page.url.endswith("#/ratings")


def test_a_sign_in_that_a_new_player_overtook_counts_as_no_device(new_tab, ann):
    tab, held = new_tab().without_waits_of(5).visit(), []
    tab.page.route("**/tokens", held.append)
    tab.press("Played before? Sign in with a code")
    tab.enter("Link code or recovery code", ann.link_code())
    tab.press("Sign in")
    tab.until(lambda: held)
    tab.press("Close")
    tab.press("Play")
    tab.settle()
    with tab.page.expect_response("**/tokens/current"):
        held[0].continue_()
    tab.sees("That code did not sign you in", "#toast")
    assert [ok(each.get("/players/me"))["devices"] for each in (ann, tab.player)] == [1, 1]
