import datetime as dt
import hashlib
import hmac
import json

import pytest

from daily.models import DailySettings
from games.models import Game, Preset
from games.tools.verify import Unverified, verify
from tests.support.clients import ok, refused

CLOSING = dt.timedelta(hours=13)


@pytest.fixture(autouse=True)
def own_cup(db):
    DailySettings.objects.update(deal="own_cup")


def deal_from(slug):
    DailySettings.objects.update(preset=Preset.objects.get(slug=slug))


def cups(game):
    return Game.objects.get(id=game["id"]).table.round.hidden


def test_only_the_opening_roll_and_your_own_cup_are_everybodys(alice, bob):
    hers, his = alice.attempt(), bob.attempt()
    assert ok(alice.get("/daily/today"))["deal"] == hers["daily"]["deal"] == "own_cup"
    assert alice.events(hers)["events"][0] == bob.events(his)["events"][0]
    assert [a == b for a, b in zip(cups(hers), cups(his), strict=True)] == [True] + [False] * 3


def test_practice_is_dealt_afresh_and_an_open_attempt_is_not(alice):
    ranked = alice.attempt()
    assert ok(alice.post("/daily/today/attempts"))["game"] == ranked
    dealt = cups(ranked)
    alice.resign(ranked)
    practice = cups(alice.attempt())
    assert (practice[0] == dealt[0], practice[1:] == dealt[1:]) == (True, False)


def test_the_seeds_wait_for_the_finish_and_the_closing_and_seed_stays_null(alice, bob, clock):
    day = ok(alice.get("/daily/today"))
    finished = alice.play_out(alice.attempt())
    secret = {"seed": None, "day_seed": None}
    assert finished["fairness"]["attempt"].items() > secret.items()

    clock.shift(CLOSING)
    fairness, day_seed = alice.game(finished)["fairness"], ok(bob.get(f"/daily/{day['date']}"))
    attempt = fairness["attempt"]
    assert (fairness["commitment"], fairness["seed"]) == (day["fairness"]["commitment"], None)
    assert attempt["day_seed"] == day_seed["fairness"]["seed"] != attempt["seed"]
    assert hashlib.sha256(bytes.fromhex(attempt["seed"])).hexdigest() == attempt["commitment"]
    assert attempt["commitment"] == finished["fairness"]["attempt"]["commitment"]
    assert bob.attempt(day["date"])["fairness"]["attempt"].items() > secret.items()


def test_every_revealed_die_follows_the_published_formula(alice, clock):
    game = alice.play_out(alice.attempt())
    clock.shift(CLOSING)
    update = alice.events(game)
    seeds = update["game"]["fairness"]["attempt"]

    def die(round, seat, index):
        seed = bytes.fromhex(seeds["seed" if seat else "day_seed"])
        digest = hmac.digest(seed, f"die:{round}:{seat}:0:{index}".encode(), "sha256")
        return int.from_bytes(digest[:6], "big") % 6 + 1

    reveals = [event["hands"] for event in update["events"] if event["type"] == "reveal"]
    assert len(reveals) >= 5
    for round, hands in enumerate(reveals, start=1):
        for hand in hands:
            assert hand["dice"] == [die(round, hand["seat"], i) for i in range(len(hand["dice"]))]


@pytest.mark.parametrize("preset", ["dudo", "show-and-reroll", "poker-duel"])
def test_an_attempt_verifies_once_its_day_has_closed(alice, clock, rng, preset):
    deal_from(preset)
    game = alice.play_out(alice.attempt(), rng)
    with pytest.raises(Unverified, match="not published"):
        verify(json.dumps(alice.events(game)))
    clock.shift(CLOSING)
    assert verify(json.dumps(alice.events(game))) > 20
    assert ok(alice.get(f"/games/{game['id']}/review"))["moves"]


@pytest.mark.parametrize(("key", "whose"), [("seed", "attempt's"), ("day_seed", "day's")])
def test_either_seed_must_match_its_commitment(alice, clock, key, whose):
    game = alice.resign(alice.attempt())
    clock.shift(CLOSING)
    update = alice.events(game)
    update["game"]["fairness"]["attempt"][key] = "00" * 32
    with pytest.raises(Unverified, match=f"The {whose} seed does not match"):
        verify(json.dumps(update))


def test_a_day_with_one_cup_is_shared(alice):
    deal_from("one-set")
    game = alice.attempt()
    assert ok(alice.get("/daily/today"))["deal"] == game["daily"]["deal"] == "shared"
    assert game["fairness"]["attempt"] is None
    assert refused(alice.get(f"/games/{game['id']}/hint")) == (403, "forbidden")
