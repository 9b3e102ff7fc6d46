import datetime as dt
import re

import pytest

from daily.admin.days import DayAdmin
from daily.models import Attempt, DailySettings
from games.models import Game, Preset
from tests.support.clients import ok

SETTINGS = "daily/dailysettings/"
DAY = dt.timedelta(days=1)


def preset_id(slug):
    return Preset.objects.get(slug=slug).id


def test_new_settings_start_tomorrow_even_if_nobody_has_asked_for_today(operator, visitor, clock):
    operator.submit(SETTINGS, preset=preset_id("dudo"), seat_1="easy", seat_4="sharp")
    today = ok(visitor.get("/daily/today"))
    assert (today["rules"]["ones"], today["bots"]) == ("wild", ["normal", "sharp", "sharp"])
    clock.shift(DAY)
    day = ok(visitor.get("/daily/today"))
    assert (day["rules"]["ones"], day["bots"]) == ("dudo", ["easy", "sharp"])


def test_the_deal_changes_tomorrow_and_a_game_with_one_cup_stays_shared(operator, visitor, clock):
    deals = []
    for slug in ("classic", "one-set", "dudo"):
        page = operator.submit(SETTINGS, preset=preset_id(slug), deal="own_cup", seat_1="easy")
        assert ("only one cup" in page) == (slug == "one-set")
        deals.append(ok(visitor.get("/daily/today"))["deal"])
        clock.shift(DAY)
    assert deals == ["shared", "own_cup", "shared"]


def test_a_form_with_no_deal_keeps_it_and_a_blank_one_is_refused(operator):
    DailySettings.objects.update(deal="own_cup")
    form = {"preset": preset_id("classic"), "seat_1": "easy"}
    assert "This field is required" in operator.submit(SETTINGS, deal="", **form)
    operator.submit(SETTINGS, **form)
    assert DailySettings.objects.values_list("deal", "bots").get() == ("own_cup", ("easy",))
    assert "Changed deal" not in operator.read("admin/logentry/")


def test_no_page_shows_an_attempts_seed_before_its_day_closes(operator, alice, clock):
    DailySettings.objects.update(deal="own_cup")
    game = Game.objects.get(id=alice.resign(alice.attempt())["id"])
    shown = []
    for _ in range(2):
        page = operator.read(f"games/game/{game.id}/change/")
        shown.append([seed.hex() in page for seed in (game.seed, game.attempt_seed)])
        clock.shift(DAY)
    assert shown == [[False, False], [True, True]]


@pytest.mark.parametrize(
    ("slug", "seats", "complaint"),
    [
        ("classic", {}, "needs 2 to 6 seats, not 1"),
        ("poker-duel", {"seat_1": "easy", "seat_2": "easy"}, "needs exactly 2 seats, not 3"),
        ("classic", {"seat_1": "genius"}, "Select a valid choice"),
        ("strict", {"seat_1": "easy"}, "Select a valid choice"),
    ],
)
def test_settings_that_cannot_be_played_are_refused(operator, slug, seats, complaint):
    Preset.objects.filter(slug="strict").update(retired=True)
    assert complaint in operator.submit(SETTINGS, preset=preset_id(slug), **seats)
    assert DailySettings.objects.get().bots == ("normal", "sharp", "sharp")


def test_the_daily_game_survives_its_preset_being_shrunk_and_retired(operator, alice, clock):
    dudo = preset_id("dudo")
    operator.submit(SETTINGS, preset=dudo, seat_1="easy", seat_2="sharp")
    rules = {"game": "poker_duel", "counters": 1, "dice": 5, "ladder": "common", "ones": "wild"}
    page = operator.submit(f"games/preset/{dudo}/change/", name="Duel", retired=True, **rules)
    assert "only Easy plays" in page
    assert "choose another in the daily settings" in page
    assert operator.post(f"games/preset/{dudo}/delete/", data={"post": "yes"}).status_code == 403
    clock.shift(DAY)
    game = alice.play_out(alice.attempt())
    assert (game["rules"]["game"], len(game["seats"])) == ("poker_duel", 2)


def test_a_days_page_ranks_spreads_and_flags_its_results(moderator, alice, bob, carol):
    for player in (alice, bob, carol):
        player.resign(player.attempt())
    page = moderator.read(f"daily/day/{Attempt.objects.first().day_id}/change/")
    _, spread, flagged, board = re.split("Distribution|Latest flags|Leaderboard", page)
    assert "0 3 100%" in spread
    assert [name for name in ("Alice", "Bob", "Carol") if name in flagged] == ["Bob", "Carol"]
    assert board.index("1 Alice 0") < board.index("1 Bob 0") < board.index("1 Carol 0")


def test_a_days_leaderboard_pages_on_from_a_disqualified_result(moderator, alice, bob, monkeypatch):
    monkeypatch.setattr(DayAdmin, "list_per_page", 1)
    for player in (alice, bob):
        player.resign(player.attempt())
    first = Attempt.objects.get(player=alice.id)
    path = f"daily/day/{first.day_id}/change/"
    assert f"?after={first.id}" in moderator.get(path).text
    moderator.take("daily/attempt/disqualify", first.id, reason="Scouted")
    board = moderator.read(path, after=first.id).partition("Leaderboard")[2]
    assert "Bob" in board
    assert "Next page" not in board


def test_opening_a_days_page_closes_it_when_due(moderator, alice, clock):
    date = alice.attempt()["daily"]["date"]
    clock.shift(2 * DAY)
    assert "1 Alice 0" in moderator.read(f"daily/day/{date}/change/")
    assert len(moderator.rows("daily/day/")) == 3
