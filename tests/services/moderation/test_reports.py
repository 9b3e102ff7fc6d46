import datetime as dt
import uuid

import pytest

from games.models import Case, Player, Report
from games.services.moderation import reports
from tests.support.clients import ok, refused


@pytest.fixture
def game(alice, bob, carol):
    table = alice.create(open_seats=2)
    bob.join(table)
    return carol.join(table)


@pytest.fixture
def limited(settings, game):
    settings.RATE_LIMITS = True


def report(player, other_id, reason="name", **more):
    return player.post("/reports", {"player_id": other_id, "reason": reason, **more})


def test_repeats_of_an_open_report_count_once(game, alice, bob, carol):
    for reporter, more in ((alice, {}), (alice, {"game_id": game["id"]}), (alice, {}), (carol, {})):
        assert report(reporter, bob.id, **more).status_code == 204
    case = Case.objects.get()
    assert [each.game_id for each in case.reports.order_by("id")] == [uuid.UUID(game["id"]), None]
    assert ok(bob.get("/players/me"))["name"] == "Bob"
    reports.close(case, "Dismissed")
    report(alice, bob.id)
    assert Case.objects.get(closed_at=None).reports.count() == 1
    bob.delete("/players/me")
    assert {each.name for each in Report.objects.all()} == {""}


def test_a_repeated_report_of_a_name_is_of_the_present_one(alice, bob, carol):
    for reporter, reason in ((alice, "name"), (alice, "other"), (carol, "name")):
        report(reporter, bob.id, reason)
    ok(bob.patch("/players/me", {"name": "Worse"}))
    for reason in ("name", "other"):
        report(alice, bob.id, reason)
    assert [each.name for each in Report.objects.order_by("id")] == ["Worse", "Bob", "Bob"]


def test_a_report_names_someone_else_and_a_game_of_you_both(game, alice, bob, visitor):
    stranger = visitor.new_player()
    assert refused(report(alice, alice.id)) == (400, "invalid")
    assert refused(report(alice, bob.id, "rude")) == (400, "invalid")
    assert refused(report(alice, str(uuid.uuid4()))) == (404, "not_found")
    assert refused(report(stranger, bob.id, game_id=game["id"])) == (404, "not_found")
    assert refused(report(alice, stranger.id, game_id=game["id"])) == (400, "invalid")
    assert not Case.objects.exists()


def test_twenty_reports_a_day(limited, alice, bob, clock):
    for other in Player.objects.bulk_create(Player(name="Pest") for _ in range(20)):
        assert report(alice, str(other.id)).status_code == 204
    assert report(alice, str(other.id)).status_code == 204
    assert refused(report(alice, bob.id)) == (429, "throttled")
    assert not Case.objects.filter(player=bob.id).exists()
    clock.shift(dt.timedelta(days=1))
    assert report(alice, bob.id).status_code == 204
