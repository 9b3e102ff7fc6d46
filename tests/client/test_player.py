"""The settings screen, and what a player is told when the line or the server lets them down."""

import pytest
from playwright.sync_api import expect

from tests.client.tab import game_where, lose_the_answer, moves_of, opening
from tests.support.clients import ok, refused


def test_changing_name(new_tab, ann):
    tab = new_tab(ann).visit("/#/settings")
    tab.enter("Your name", "x" * 25)
    tab.press("Save")
    tab.sees(ann.patch("/players/me", {"name": "x" * 25}).json()["detail"])
    tab.enter("Your name", "Zoë")
    tab.press("Save")
    tab.sees("Zoë", "header")
    assert ok(ann.get("/players/me"))["name"] == "Zoë"


def test_linking_a_device_and_signing_it_out(new_tab, ann):
    game = ann.create()
    phone, laptop = new_tab(ann).visit("/#/settings"), new_tab().visit("/#/settings")
    phone.press("Get a link code")
    laptop.enter("Link code or recovery code", phone.dialog.locator("code").inner_text())
    laptop.press("Sign in")
    laptop.follow("Classic")
    assert laptop.game["id"] == game["id"]
    laptop.settle()

    expect(phone.dialog).to_be_hidden()
    phone.sees("You are signed in on 2 devices")
    phone.press("Sign out others")
    phone.sees("signed out", "#toast")
    laptop.press("Hint")
    laptop.sees("This device was signed out", "#toast")
    expect(laptop.button("Play")).to_be_visible()


def test_deleting_the_player(new_tab, ann):
    tab = new_tab(ann).visit("/#/settings")
    tab.press("Delete my player")
    tab.confirm("Cancel")
    ok(ann.get("/players/me"))
    tab.press("Delete my player")
    tab.confirm("Delete")
    expect(tab.button("Play")).to_be_visible()
    assert refused(ann.get("/players/me")) == (401, "not_authenticated")


def test_a_chosen_theme_outlasts_a_reload(new_tab):
    tab = new_tab().visit("/#/settings")
    tab.choose("Theme", "Dark")
    tab.page.reload()
    expect(tab.page.locator("html")).to_have_css("color-scheme", "dark")


def test_a_banned_player_is_told_so_for_as_long_as_it_holds(new_tab, deployment, ann):
    tab = new_tab(ann)
    ban = "UPDATE games_player SET banned_at = created_at WHERE id = %s"
    deployment.sql(ban, ann.id.replace("-", ""))
    tab.visit().sees("You have been banned")
    deployment.sql(ban.replace("created_at", "NULL"), ann.id.replace("-", ""))
    tab.come_back()
    tab.sees("Play online")


def test_a_move_made_offline_is_played_when_the_line_returns(new_tab, ann):
    game = game_where(ann, opening)
    tab = new_tab(ann).sit(game)
    tab.settle()
    tab.context.set_offline(True)
    tab.sees("Connection lost", "#connection")
    tab.page.keyboard.type("bb")
    assert moves_of(ann, game) == []

    tab.context.set_offline(False)
    tab.sees("You bid one 2.", ".log")
    expect(tab.page.locator("#connection")).to_be_empty()
    assert len(moves_of(ann, game)) == 1


def throttle(route):
    body = {"status": 429, "code": "throttled", "detail": "Too many requests."}
    route.fulfill(status=429, headers={"Retry-After": "1"}, json=body)


def fail_at_the_proxy(route):
    route.fulfill(status=502, content_type="text/html", body="<h1>Bad Gateway</h1>")


@pytest.mark.parametrize(
    ("mishap", "words"),
    [
        (lose_the_answer, "Connection lost"),
        (throttle, "Too many requests"),
        (fail_at_the_proxy, "The server is away"),
    ],
)
def test_a_move_plays_once_whatever_befalls_it(new_tab, ann, mishap, words):
    game = game_where(ann, opening)
    tab = new_tab(ann).sit(game)
    tab.page.route("**/bids", lambda route: mishap(route))
    tab.press("Bid")
    tab.sees(words, "#connection")

    tab.page.unroute_all(behavior="wait")
    tab.sees("You bid one 2.", ".log")
    expect(tab.page.locator("#connection")).to_be_empty()
    assert moves_of(ann, game) == [{"type": "bid", "count": 1, "face": 2, "pure": False}]


def test_a_lost_answer_to_play_makes_one_game(new_tab, ann):
    tab = new_tab(ann).visit()
    tab.page.route("**/api/v1/games", lose_the_answer, times=1)
    tab.press("Play")
    game = tab.game
    assert [listed["id"] for listed in ok(ann.get("/games"))["results"]] == [game["id"]]


def test_a_stale_tab_catches_up_instead_of_moving(new_tab, ann):
    game = game_where(ann, opening)
    tab = new_tab(ann).sit(game)
    tab.settle()
    ok(ann.send(game, "bids", {"count": 1, "face": 6}))
    tab.press("Bid")
    tab.sees("You bid one 6.", ".log")
    assert len(moves_of(ann, game)) == 1
