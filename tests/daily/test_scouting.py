import datetime as dt

import pytest

from daily.models import AddressMark, Attempt, DailySettings
from daily.tasks import examine_results, forget_addresses
from games.models import Game
from tests.support.clients import Visitor, ok


def test_a_second_player_at_an_address_is_flagged_and_still_ranked(visitor, settings):
    settings.TRUSTED_PROXIES = 1
    for address in ("203.0.113.1", "203.0.113.2", "203.0.113.1"):
        player = Visitor(visitor.http, {"X-Forwarded-For": address}).new_player()
        player.resign(player.attempt())
    assert [a.shared_address for a in Attempt.objects.order_by("id")] == [False, False, True]
    assert ok(visitor.get("/daily/today"))["players"] == 3
    assert "203.0" not in str(list(AddressMark.objects.values()))


def test_an_apps_tokens_raise_no_flag_and_cause_none(bot, alice, bob):
    dora = bot.sign_in("dora")
    for player in (dora, alice, bot.sign_in("emil"), dora, bob):
        player.resign(player.attempt())
    assert [str(a.player_id) for a in Attempt.objects.filter(shared_address=True)] == [bob.id]


def test_addresses_are_dropped_a_week_after_closing(alice, clock):
    alice.attempt()
    kept = []
    for later in (dt.timedelta(days=7, hours=12), dt.timedelta(hours=1)):
        clock.shift(later)
        forget_addresses()
        kept.append(AddressMark.objects.count())
    assert kept == [1, 0]


def knowing_the_dice(game):
    """Call every false bid, and otherwise raise as truthfully as can be."""
    dice = [die for cup in Game.objects.get(id=game["id"]).table.round.hidden for die in cup]

    def spare(count, face):
        return dice.count(face) + dice.count(1) - count

    bids, rows = game["round"]["bids"], game["legal"]["bids"]
    if not rows or (bids and spare(bids[-1]["count"], bids[-1]["face"]) < 0):
        return "calls", {"type": "liar"}
    row = max(rows, key=lambda row: spare(row["min_count"], row["face"]))
    return "bids", {"count": row["min_count"], "face": row["face"]}


@pytest.mark.parametrize(("deal", "flagged"), [("shared", True), ("own_cup", False)])
def test_play_that_the_odds_do_not_explain_is_flagged_on_a_shared_day(
    alice, bob, rng, deal, flagged
):
    DailySettings.objects.update(deal=deal)
    game = alice.attempt()
    while game["status"] == "playing":
        game = ok(alice.send(game, *knowing_the_dice(game)))["game"]
    bob.play_out(bob.attempt(), rng)
    examine_results()
    assert [(a.lucky_calls, a.listed) for a in Attempt.objects.order_by("id")] == [
        (flagged, True),
        (False, True),
    ]


def test_an_attempt_is_examined_only_once_it_has_finished(alice):
    game = alice.attempt()
    examine_results()
    assert Attempt.objects.get().lucky_calls is None
    alice.resign(game)
    examine_results()
    assert Attempt.objects.get().lucky_calls is False
