"""Every screen and every size of table fits a small phone, with a lesson showing."""

import random
from functools import partial

import pytest
from playwright.sync_api import expect

from tests.client.catalogues import entries
from tests.client.devices import SHORT_PHONE
from tests.client.tab import game_where, make_due, raising
from tests.client.tour import WALKS, Tour, around_the_table, house_rules
from tests.support.clients import ok, on_turn, play_out_together

SCREENS = [(1280, 700), (360, 640), (360, 560)]
# The longest names that the server makes up.
MOODS = ["Cheery", "Nimble", "Daring", "Gentle", "Plucky", "Clever"]

EVERY_MOVE = {"dice": 6, "ones": "dudo", "exact_call": True, "show_and_reroll": True}
FULL_TABLES = [
    {"rules": EVERY_MOVE, "bots": ["master"] + ["easy"] * 4},
    {"preset": "one-set", "rules": {"counters": 9}, "bots": ["normal"] * 5},
    {"preset": "poker-duel", "bots": ["normal"]},
    {"preset": "zhai", "rules": {"exact_call": True}, "bots": ["normal"] * 5},
]
SMALLER_TABLES = [
    {"preset": "dudo", "rules": {"dice": 6}, "bots": ["easy"] * 4},
    {"preset": "show-and-reroll", "rules": {"dice": 6}, "bots": ["easy"] * 3},
    {"preset": "classic", "rules": {"dice": 6}, "bots": ["easy"] * 2},
    {"preset": "strict", "rules": {"dice": 6}, "bots": ["easy"]},
    {"preset": "loose", "bots": ["easy"] * 5},
    {"preset": "no-wilds", "bots": ["easy"] * 5},
]


def misfits(tab, name):
    return [f"{name}, {size}: {misfit}" for size in SCREENS for misfit in tab.misfits(*size)]


def press_key(tab, key):
    tab.page.locator(f".dock [aria-keyshortcuts={key}]").click()


def play_through(tab, player, table):
    """Yields at a turn, at a reveal and at the end."""
    game = game_where(player, raising, **table)
    tab.page.evaluate("localStorage.removeItem('liarsdice.learnt')")
    tab.sit(game).page.locator(".turn").wait_for()
    if tab.page.locator(".turn option[value=full_house]").count():
        tab.page.locator(".turn select").select_option("full_house")
    yield "turn"
    press_key(tab, "L")
    tab.page.locator(".verdict").wait_for()
    yield "reveal"
    player.play_out(player.game(game))
    tab.come_back()
    tab.page.locator(".seat-plays").wait_for()
    yield "end"


@pytest.mark.parametrize(
    ("locale", "tables"),
    [("en", FULL_TABLES), ("es", FULL_TABLES + SMALLER_TABLES), ("zh-CN", FULL_TABLES)],
)
def test_tables(new_tab, server, locale, tables):
    player = server.player("Cheery Narwhal")
    tab = new_tab(player, locale=locale, viewport=SHORT_PHONE).visit()
    found = []
    for table in tables:
        for moment in play_through(tab, player, table):
            expect(tab.page.locator(".lesson")).to_be_visible()
            found += misfits(tab, f"{table}, {moment}")
    assert found == []


def test_replays(new_tab, server):
    player, rng = server.player("Cheery Narwhal"), random.Random(25)
    tab, found = new_tab(locale="es", viewport=SHORT_PHONE), []
    for table in FULL_TABLES:
        game = player.play_out(player.create(**table), rng)
        url = ok(player.post(f"/games/{game['id']}/replay"), 201)["url"]
        tab.visit(url).page.locator(".replay").wait_for()
        for moment, keys in [("reveal", ["n", "ArrowLeft"]), ("bluff", ["p", "b"])]:
            for key in keys:
                tab.page.keyboard.press(key)
            found += misfits(tab, f"{table}, {moment}")
        tab.visit(f"{url}/9999").page.locator(".scores").wait_for()
        found += misfits(tab, f"{table}, end")
    assert found == []


def six_people(server, **table):
    host, *guests = people = [server.player(f"{mood} Narwhal") for mood in MOODS]
    game = host.create(open_seats=5, **table)
    for guest in guests:
        game = guest.join(game)
    return people, game


def test_the_claim_in_words_at_every_seat(new_tab, server):
    people, game = six_people(server, preset="one-set", rules={"counters": 2})
    # Each round is the lowest claim and a call, and the caller opens the next.
    play_out_together(people, game)
    url = ok(people[0].post(f"/games/{game['id']}/replay"), 201)["url"]
    tab, found = new_tab(locale="es", viewport=SHORT_PHONE).visit(url), []
    tab.page.locator(".replay").wait_for()
    claimant, places = tab.page.locator(".seat:has(.bubble.fresh .claim)"), set()
    for _ in people:
        tab.page.keyboard.press("ArrowRight")
        expect(claimant).to_contain_text("Dados sueltos")
        places.add(place := claimant.get_attribute("data-place"))
        found += misfits(tab, place)
        tab.page.keyboard.press("n")
    assert len(places) == len(people)
    assert found == []


def test_a_table_of_six_people_with_a_clock(new_tab, deployment, server):
    people, game = six_people(server, rules=EVERY_MOVE)
    for _ in people:
        make_due(deployment, people[0], game)
    player, game = on_turn(people, game)
    tab = new_tab(player, locale="es", viewport=SHORT_PHONE).sit(game)
    tab.page.locator(".warning").wait_for()
    assert misfits(tab, "turn") == []


# Spanish has the longest sentences, and Chinese the tallest letters.
@pytest.mark.parametrize(
    ("language", "walk"),
    [*(("es", walk) for walk in WALKS), ("zh-Hans", around_the_table), ("zh-Hans", house_rules)],
)
def test_screens(new_tab, deployment, server, language, walk):
    found = []
    phone, sentences = partial(new_tab, locale=language, viewport=SHORT_PHONE), entries(language)
    walk(Tour(phone, deployment, server, sentences, lambda *at: found.extend(misfits(*at))))
    assert found == []
