import re

from django.contrib.admin.models import LogEntry

from daily.models import League
from daily.services import leagues
from tests.support.clients import ok

LEAGUES = "daily/league/"


def test_a_league_is_found_by_name_id_code_link_or_member(moderator, alice, bob, carol):
    league = bob.join_league(alice.found("Die Straße"))
    carol.found("Others")
    for typed in ("STRASS", league["id"], league["code"].lower(), league["url"]):
        assert moderator.rows(LEAGUES, q=typed) == ["Die Straße"]
    assert moderator.rows(LEAGUES, player=bob.id) == ["Die Straße"]
    assert f"{LEAGUES}?player={bob.id}" in moderator.get(f"games/player/{bob.id}/change/").text


def test_its_page_lists_the_members_and_hides_the_code(moderator, alice, bob):
    league = bob.join_league(alice.found("<i>Ours</i>"))
    path = f"{LEAGUES}{league['id']}/change/"
    assert "Alice Active Bob Active" in moderator.read(path)
    for page in (moderator.get(path).text, moderator.get(LEAGUES).text):
        assert "<i>" not in page
        assert league["code"].replace("-", "") not in page.replace("-", "")
    assert moderator.get(LEAGUES, params={"code__gt": "A"}).status_code == 400


def test_a_name_is_reset_and_the_log_keeps_the_old_one(moderator, alice):
    league = alice.found("Rude")
    moderator.take(f"{LEAGUES}reset-name", league["id"], reason="Rude")
    name = ok(alice.get(f"/leagues/{league['id']}"))["name"]
    assert (moderator.rows(LEAGUES, q=name), moderator.rows(LEAGUES, q="Rude")) == ([name], [])
    assert LogEntry.objects.get().object_repr == "Rude"
    alice.delete(f"/leagues/{league['id']}")
    assert "Name reset: Rude" in moderator.read("admin/logentry/")


def test_a_blocked_word_leads_to_the_leagues_that_hold_it(moderator, alice):
    for name in ("Big Turd", "7 u r d", "Saturday"):
        alice.found(name)
    saved = moderator.post("games/blockedword/add/", data={"word": "turd"}).text
    links = re.findall(r'"/admin/([^"]*)\?holding=(\d+)"', saved)
    assert [page for page, _ in links[:2]] == ["games/player/", LEAGUES]
    _, word_id = links[1]
    assert sorted(moderator.rows(LEAGUES, holding=word_id)) == ["7 u r d", "Big Turd"]


def test_a_league_that_is_deleted_during_a_reset_is_passed_over(moderator, alice, monkeypatch):
    def delete_the_others(league):
        League.objects.exclude(id=league.id).delete()

    monkeypatch.setattr(leagues, "reset_name", delete_the_others)
    page = moderator.take(f"{LEAGUES}reset-name", alice.found()["id"], alice.found()["id"])
    assert "Name reset: Night Shift" in page
    assert "changed since you looked: Night Shift" in page
