"""From strangers to rivals, over three days, with nothing but the first screen to go by."""

from contextlib import contextmanager

from playwright.sync_api import expect

from tests.client.devices import SHORT_PHONE
from tests.client.tab import hold_open, make_due, restart_at
from tests.support.clients import on_turn
from tests.support.programs import eventually


@contextmanager
def opened(tab):
    """The site's own address, in a page that is closed afterwards."""
    visit = tab.beside().visit()
    yield visit
    visit.page.close()


def meet_in_a_match(deployment, players, tabs):
    ann, ben = players
    with opened(tabs[0]) as first, opened(tabs[1]) as second:
        for tab in (first, second):
            tab.press("Play online")
            hold_open(deployment, tab.game)
        first.sees("Ben", ".lineup")
        game = first.game
        make_due(deployment, ann, game)
        first.press("Resign")
        first.confirm("Resign")
        first.sees("Your rating moves when the match ends.")
        second.sees("Round", ".strip")
    ben.play_out(ben.game(game))


def take_a_turn(tab):
    """Returns the game as it then stands."""
    with opened(tab) as visit:
        visit.page.locator(".tables a", has_text="Your turn").click()
        visit.play_until("turn")
        with visit.page.expect_response(lambda answer: answer.request.method == "POST") as moved:
            visit.step()
        game = moved.value.json()["game"]
        if game["status"] == "finished":
            visit.page.locator(".scores").wait_for()
            eventually(lambda: game["id"] not in str(visit.player.inbox()["results"]))
        return game


def play_to_a_last_die(players, game):
    """The turns in between are like any other, and need no browser."""
    while min(seat["lives"] for seat in game["seats"]) > 1:
        player, view = on_turn(players, game)
        game = player.move(view)["game"]
    return game


def test_strangers_become_rivals_and_a_third_person_watches_the_replay(new_tab, deployment, server):
    players = [server.player(name) for name in ("Ann", "Ben")]
    ann, ben = tabs = [new_tab(player, viewport=SHORT_PHONE) for player in players]

    meet_in_a_match(deployment, players, tabs)

    server = restart_at(deployment, server, 16, 12)
    with opened(ann) as visit:
        visit.page.locator(".results a", has_text="Ben").click()
        visit.press("Challenge")
        visit.sees("BenAsked", ".lineup")
    with opened(ben) as visit:
        # It opens at the match, which he was still in when he left.
        visit.page.locator(".scores").wait_for()
        visit.follow("Liar's Dice")
        visit.press("Accept")
        game = visit.game
    assert [seat["name"] for seat in game["seats"]] == ["Ann", "Ben"]

    game = take_a_turn(tabs[game["turn"]["seat"]])
    game = play_to_a_last_die(players, game)
    server = restart_at(deployment, server, 17, 8)
    while game["status"] == "playing":
        last = game["turn"]["seat"]
        game = take_a_turn(tabs[last])

    with opened(tabs[last]) as visit:
        visit.follow("Rivals")
        visit.sees("2 games, last on 17 Mar", ".rivals")
        expect(visit.page.locator("#awaiting a")).to_be_hidden()
    with opened(tabs[1 - last]) as visit:
        visit.follow("New result")
        visit.press("Share the replay")
        link = visit.dialog.locator("code.link").inner_text()

    stranger = new_tab(viewport=SHORT_PHONE).visit(link)
    stranger.press("Next move")
    expect(stranger.page.locator(".seat .stage .die[data-face]")).to_have_count(10)
    stranger.page.get_by_role("slider").press("End")
    stranger.sees(f"{game['seats'][game['winner']]['name']} wins!", ".replay")
    assert stranger.page.evaluate("localStorage['liarsdice.token']") is None
