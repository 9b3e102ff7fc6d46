from urllib.parse import quote
from uuid import uuid4

import pytest

from daily.models import League
from daily.services import leagues
from games.models import Player
from games.services.players import players
from tests.support.clients import ok, refused


@pytest.fixture
def league(alice, bob):
    """Alice owns it, and Bob has joined."""
    return bob.join_league(alice.found())


def path(league, ending=""):
    return f"/leagues/{league['id']}{ending}"


def remove(player, league, member):
    return player.delete(path(league, f"/members/{member.id}"))


def test_a_league_is_made_and_joined_by_its_link(visitor, alice, bob):
    made = alice.found("  Night Shift ")
    assert (made["name"], made["owner_id"], made["members"]) == ("Night Shift", alice.id, 1)
    assert made["url"] == f"http://testserver/#/league-invite/{made['code']}"
    invite = ok(visitor.get(f"/league-invites/{made['code']}"))
    assert invite == {"name": "Night Shift", "members": 1}
    assert bob.join_league(made) == bob.join_league(made) == made | {"members": 2}
    assert ok(bob.get("/leagues")) == {"results": [ok(alice.get(path(made)))], "next": None}


def test_a_code_is_read_as_people_send_it(league, visitor, carol, settings):
    settings.LEAGUE_URL = "https://dice.example/l/{code}"
    code = league["code"]
    typed = (code.lower(), code.replace("-", " "), league["url"])
    for spelling in (quote(each, safe="") for each in typed):
        assert ok(visitor.get(f"/league-invites/{spelling}"))["name"] == league["name"]
        joined = ok(carol.post(f"/league-invites/{spelling}/join"))
        assert (joined["members"], joined["url"]) == (3, f"https://dice.example/l/{code}")
    assert refused(visitor.get("/league-invites/nonsense")) == (404, "not_found")


@pytest.mark.parametrize("name", ["", " ", "x" * 25, "a\0b", "\u202eabc", "sh1t heads", 7, None])
def test_a_name_follows_the_rules_for_a_players(league, alice, name):
    errors = alice.patch("/players/me", {"name": name}).json()["errors"]
    for response in (
        alice.post("/leagues", {"name": name}),
        alice.patch(path(league), {"name": name}),
    ):
        assert refused(response) == (400, "invalid")
        assert response.json()["errors"] == errors
    assert ok(alice.get("/leagues"))["results"] == [league]


def test_a_retry_with_its_key_makes_no_second_league(alice, bob):
    def found(player, name):
        return player.post("/leagues", {"name": name}, headers={"Idempotency-Key": "k"})

    made = ok(found(alice, "Ours"), 201)
    renamed = ok(alice.patch(path(made), {"name": "Mine"}))
    assert ok(found(alice, "Ours"), 201) == renamed
    assert refused(found(alice, "Theirs")) == (422, "idempotency_key_reused")
    assert ok(found(bob, "Ours"), 201)["id"] != made["id"]


@pytest.mark.parametrize(
    ("method", "ending", "for_a_member"),
    [
        ("GET", "", 200),
        ("GET", "/standings", 200),
        ("PATCH", "", 403),
        ("PUT", "", 403),
        ("DELETE", "", 403),
        ("POST", "/code", 403),
        ("DELETE", "/members/{owner}", 403),
        ("DELETE", "/members/{outsider}", 403),
    ],
)
def test_an_outsider_finds_nothing_and_a_member_changes_nothing(
    league, alice, bob, carol, method, ending, for_a_member
):
    url = path(league, ending.format(owner=alice.id, outsider=carol.id))
    body = {"name": "Mine"} if method in ("PATCH", "PUT") else None
    hidden = carol.request(method, url, json=body)
    assert refused(hidden) == (404, "not_found")
    assert (
        hidden.text
        == carol.request(method, url.replace(league["id"], str(uuid4())), json=body).text
    )
    assert bob.request(method, url, json=body).status_code == for_a_member
    assert ok(alice.get(path(league))) == league


def test_the_owner_renames_recodes_and_deletes(league, alice, bob, carol):
    assert ok(alice.request("PUT", path(league), json={"name": "<b>"})) == league | {"name": "<b>"}
    fresh = ok(alice.post(path(league, "/code")))
    assert refused(carol.post(f"/league-invites/{league['code']}/join")) == (404, "not_found")
    assert carol.join_league(fresh)["members"] == 3
    assert alice.delete(path(league)).status_code == 204
    assert ok(bob.get("/leagues"))["results"] == []


def test_removing_someone_replaces_the_code_and_leaving_does_not(league, alice, bob, carol):
    carol.join_league(league)
    assert remove(carol, league, carol).status_code == 204
    assert refused(remove(alice, league, carol)) == (404, "not_found")
    assert ok(alice.get(path(league))) == league
    assert remove(alice, league, bob).status_code == 204
    assert refused(bob.get(path(league))) == (404, "not_found")
    assert refused(bob.post(f"/league-invites/{league['code']}/join")) == (404, "not_found")


@pytest.mark.parametrize("how", ["leaving", "being deleted"])
def test_the_longest_standing_member_takes_over_until_nobody_is_left(
    league, alice, bob, carol, how
):
    def go(player):
        gone = remove(player, league, player) if how == "leaving" else player.delete("/players/me")
        assert gone.status_code == 204

    carol.join_league(league)
    remove(bob, league, bob)
    bob.join_league(league)
    for owner, heir, left in ((alice, carol, 2), (carol, bob, 1)):
        go(owner)
        assert ok(bob.get(path(league))) == league | {"owner_id": heir.id, "members": left}
    go(bob)
    assert not League.objects.exists()


def test_a_banned_member_is_counted_but_not_listed(league, visitor, alice, bob):
    players.set_banned(Player.objects.get(id=bob.id), True)
    (row,) = ok(alice.get("/leagues"))["results"]
    invite = ok(visitor.get(f"/league-invites/{league['code']}"))
    assert [each["members"] for each in (row, invite, ok(alice.get(path(league))))] == [2] * 3
    listed = ok(alice.get(path(league, "/standings")))["results"]
    assert [each["player_id"] for each in listed] == [alice.id]


def test_a_banned_member_is_passed_over(league, alice, bob, carol):
    carol.join_league(league)
    players.set_banned(Player.objects.get(id=bob.id), True)
    remove(alice, league, alice)
    assert ok(carol.get(path(league)))["owner_id"] == carol.id


def test_where_all_are_banned_the_longest_standing_takes_over(league, alice, bob, carol, clock):
    carol.join_league(league)
    for member in (carol, bob):
        players.set_banned(Player.objects.get(id=member.id), True)
        clock.shift(1)
    remove(alice, league, alice)
    assert str(League.objects.get().owner_id) == bob.id


def test_the_201st_member_is_refused_and_a_member_may_still_repeat(league, bob, carol):
    stored = League.objects.get()
    for _ in range(198):
        stored.memberships.create(player=Player.objects.create(name="Extra"))
    assert refused(carol.post(f"/league-invites/{league['code']}/join")) == (409, "league_full")
    assert bob.join_league(league)["members"] == leagues.MAX_MEMBERS == 200


def test_a_player_is_in_twenty_at_most_and_can_page_through_them(league, bob, carol):
    made = [league, *(bob.found(f"Number {n}") for n in range(2, 21))]
    assert refused(bob.post("/leagues", {"name": "More"})) == (409, "too_many_leagues")
    other = carol.found()
    assert refused(bob.post(f"/league-invites/{other['code']}/join")) == (409, "too_many_leagues")
    assert bob.join_league(league) == league
    assert ok(bob.get("/leagues")) == {"results": made[::-1], "next": None}
    first = ok(bob.get("/leagues", limit=12))
    assert first["results"] + ok(bob.get(first["next"]))["results"] == made[::-1]
