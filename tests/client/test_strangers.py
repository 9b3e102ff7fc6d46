"""Matches, ratings and moderation."""

import re

import pytest
from playwright.sync_api import expect

from tests.client.devices import WAKE_AN_HOUR_LATER
from tests.client.tab import establish, hold_open, lose_the_answer, make_due, two_at_a_table
from tests.support.clients import ok, on_turn


@pytest.fixture(autouse=True)
def nobody_waiting(deployment, server):
    """A table that one test left waiting would seat the next test's players."""
    deployment.sql("UPDATE games_game SET starts_at = created_at WHERE starts_at IS NOT NULL")


def duel(first, second):
    ok(first.post("/matches", {"seats": 2}), 201)
    return ok(second.post("/matches", {"seats": 2}), 201)["game"]


def test_three_strangers_meet_react_finish_and_two_part_for_good(new_tab, server, deployment):
    players = [server.player(name) for name in ("Ann", "Ben", "Cy")]
    ann, ben, cy = tabs = [new_tab(player).visit() for player in players]
    for tab in tabs:
        tab.button("Play online").dblclick()
        hold_open(deployment, tab.game)
    ann.sees("Cy", ".lineup")
    game = ann.game
    assert ben.game["id"] == cy.game["id"] == game["id"]
    make_due(deployment, players[0], game)

    ben.press("React")
    ben.press("Hurry up!")
    for tab in (ann, cy):
        tab.sees("Ben says “Hurry up!”", ".log")
    ann.press("Options for Ben")
    ann.press("Report")
    ann.choose("What is wrong?", "Stalling the game")
    ann.press("Send report")
    ann.sees("gone to the moderators", "#toast")
    reports = "SELECT reason, game_id FROM games_report WHERE reporter_id = %s"
    stored = deployment.sql(reports, players[0].id.replace("-", ""))
    assert stored == [("stalling", game["id"].replace("-", ""))]
    ann.press("Options for Ben")
    ann.press("Block")
    ann.sees("Ben is blocked", "#toast")

    ann.press("Resign")
    ann.confirm("Resign")
    ann.sees("Your rating moves when the match ends.", ".dock")
    for player in players[1:]:
        player.resign(game)
    for tab, player in zip(tabs, players, strict=True):
        tab.play_until("result")
        value = ok(player.get("/players/me"))["rating"]["value"]
        change = f"{value - 1500:+}".replace("-", "−").replace("+0", "±0")
        expect(tab.page.locator(".rating")).to_have_text(f"Your provisional rating{value}{change}")

    admin = ["createsuperuser", "--no-input", "--username", "mod", "--email", ""]
    deployment.run(*admin, DJANGO_SUPERUSER_PASSWORD="a long phrase").check_returncode()
    moderator = new_tab().page
    moderator.goto(f"{server.url}/admin/games/case/")
    moderator.get_by_label("Username").fill("mod")
    moderator.get_by_label("Password").fill("a long phrase")
    moderator.get_by_role("button", name="Log in").click()
    row = moderator.get_by_role("row").filter(has_text="Stalling").filter(has_text="Ben")
    row.get_by_role("button", name="Dismiss").click()
    expect(moderator.get_by_text("Reports dismissed")).to_be_visible()
    expect(row).to_be_hidden()

    for tab in (ann, ben):
        tab.press("Play another match")
        expect(tab.page).not_to_have_url(re.compile(game["id"]))
    assert ann.game["id"] != ben.game["id"]


def test_the_wait_counts_down_and_can_be_left(new_tab):
    tab = new_tab().visit()
    tab.page.route("**/matches", lose_the_answer, times=1)
    tab.press("Play online")
    tab.sees("Finding players")
    expect(tab.page.get_by_role("timer")).to_have_text(re.compile(r"^(9:\d\d|10:0[0-2])$"))
    expect(tab.page.locator(".lineup .open")).to_have_count(3)
    tab.press("Leave")
    expect(tab.button("Play online")).to_be_visible()
    assert ok(tab.player.get("/games"))["results"] == []


def test_a_block_during_the_wait_leads_every_device_to_another_table(new_tab, deployment, ann, ben):
    game = ok(ben.post("/matches"), 201)["game"]
    hold_open(deployment, game)
    tab = new_tab(ann).visit()
    tab.press("Play online")
    tab.button("Options for Ben").wait_for()
    other = new_tab(ann).sit(game)
    other.button("Options for Ben").wait_for()
    tab.press("Options for Ben")
    tab.press("Block")
    for device in (tab, other):
        expect(device.page).not_to_have_url(re.compile(game["id"]))
        expect(device.page.locator(".lineup .open")).to_have_count(3)
    tab.page.go_back()
    expect(tab.button("Play online")).to_be_visible()
    other.sees("You left it")


def test_another_match_is_of_the_same_size(new_tab, ann, ben):
    game = ben.resign(duel(ann, ben))
    tab = new_tab(ann).sit(game)
    tab.press("Play another match")
    expect(tab.page.locator(".lineup li")).to_have_count(2)


def test_the_result_says_why_a_rating_did_not_move(new_tab, ann, ben):
    tab = new_tab(ann).sit(ben.resign(duel(ann, ben)))
    tab.sees("a rival who only times out or resigns does not count", ".verdict")
    tab.sees("not one of the 10 that you need for the board", ".verdict")
    expect(tab.button("Play computers")).to_have_count(0)


def test_a_rating_at_its_ceiling_leads_to_a_match_against_computers(new_tab, deployment, ann, ben):
    establish(deployment, ann, 1901)
    establish(deployment, ben, 1902)
    game = duel(ann, ben)
    for _ in range(2):
        player, view = on_turn([ann, ben], game)
        bid = view["legal"]["bids"][0]
        ok(player.send(view, "bids", {"count": bid["min_count"], "face": bid["face"]}))
    tab = new_tab(ann).sit(ben.resign(game))
    tab.sees("Your rating is at its ceiling", ".verdict")
    tab.button("Play computers").dblclick()
    expect(tab.page).not_to_have_url(re.compile(game["id"]))
    assert [bool(seat["bot"]) for seat in tab.game["seats"]] == [False, True]
    for player in (ann, ben):
        player.delete("/players/me")


def test_reactions_can_be_muted_by_player_or_altogether(new_tab, ann, ben):
    _, _, game = two_at_a_table(ann, ben)

    def react(reaction):
        assert ben.post(f"/games/{game['id']}/reactions", {"reaction": reaction}).is_success

    def answer(words):
        """The stream is in order, so once Ann sees her own, she has had Ben's."""
        tab.press("React")
        tab.press(words)
        tab.sees(f"You say “{words}”", ".log")

    react("hello")
    tab = new_tab(ann).sit(game)
    tab.press("Options for Ben")
    tab.press("Mute")
    react("laugh")
    answer("Nice!")
    tab.press("Options for Ben")
    tab.press("Unmute")
    react("oops")
    tab.sees("Oops!", ".seat[data-seat='1']")
    tab.press("React")
    tab.choose("Other players' reactions", "Muted")
    tab.press("Close")
    react("hurry")
    answer("Good game!")
    said = ["You say “Good game!”", "Ben says “Oops!”", "You say “Nice!”"]
    expect(tab.page.locator(".log [data-type=reaction]")).to_have_text(said)


def test_reactions_stop_being_offered_when_the_server_stops_taking_them(new_tab, ann, ben):
    tab = new_tab(ann)
    tab.page.clock.install()
    tab.sit(ann.beat(ben)).press("React")
    tab.dialog.wait_for()
    tab.page.clock.fast_forward("10:05")
    expect(tab.dialog).to_be_hidden()
    expect(tab.button("React")).to_be_hidden()


def test_reactions_stop_being_offered_to_a_device_that_slept(new_tab, ann, ben):
    tab = new_tab(ann).sit(ann.beat(ben))
    expect(tab.button("React")).to_be_visible()
    tab.without_waits_of(5).page.evaluate(WAKE_AN_HOUR_LATER)
    expect(tab.button("React")).to_be_hidden()


def test_a_reaction_whose_answer_is_lost_is_not_sent_again(new_tab, ann, ben):
    _, _, game = two_at_a_table(ann, ben)
    tab = new_tab(ann).sit(game)
    tab.page.route("**/reactions", lose_the_answer, times=1)
    tab.press("React")
    tab.press("Hello!")
    tab.sees("No answer came", "#toast")
    tab.sees("You say “Hello!”", ".log")
    tab.page.wait_for_timeout(700)
    assert len(ben.events(game, reactions_after=0)["reactions"]) == 1


def test_blocking_from_the_daily_board_and_unblocking(new_tab, server):
    rude = server.player("Rude")
    rude.resign(rude.attempt())
    tab = new_tab().visit("/#/daily")
    tab.press("Options for Rude")
    tab.press("Block")
    tab.sees("Rude is blocked", "#toast")
    assert ok(tab.player.get("/blocks"))["results"] == [{"player_id": rude.id, "name": "Rude"}]
    tab.follow("Settings")
    tab.press("Unblock Rude")
    tab.sees("You have blocked nobody")
    assert ok(tab.player.get("/blocks"))["results"] == []


def test_a_slow_report_names_its_player_and_leaves_the_next_one_open(new_tab, server, ann):
    for name in ("Lout", "Boor"):
        player = server.player(name)
        player.resign(player.attempt())
    tab, held = new_tab(ann).without_waits_of(5).visit("/#/daily"), []

    def begin_report(name):
        tab.press(f"Options for {name}")
        tab.press("Report")
        tab.dialog.get_by_role("radio", name="Cheating").check()

    tab.page.route("**/reports", held.append)
    begin_report("Lout")
    tab.press("Send report")
    tab.until(lambda: held)
    tab.press("Close")
    begin_report("Boor")
    held[0].continue_()
    tab.sees("Your report of Lout", "#toast")
    tab.sees("Report Boor", "dialog")


def test_the_ratings_board_pages_and_finds_you(new_tab, server, deployment):
    players = [server.player(f"Rated {number}") for number in range(1, 31)]
    for place, player in enumerate(players):
        establish(deployment, player, 3000 - place)
    tab = new_tab(players[26]).visit()
    tab.follow("Ratings")
    expect(tab.page.locator(".figures dd")).to_have_text(["2974", "#27", "10"])
    ranks = tab.page.locator(".board tbody td:first-child")
    expect(ranks).to_have_text([str(rank) for rank in range(1, 21)])
    tab.button("Show more").dblclick()
    tab.sees("Rated 27 (you)", ".board .you")
    assert ranks.all_inner_texts()[:30] == [str(rank) for rank in range(1, 31)]
    tab.choose("Show", "Around you")
    expect(tab.button("Options for Rated 1")).to_be_hidden()

    tab.press("Options for Rated 26")
    tab.press("Report")
    tab.choose("What is wrong?", "An offensive name")
    tab.press("Send report")
    tab.sees("gone to the moderators", "#toast")
