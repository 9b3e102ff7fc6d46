"""Requests about leagues that collide, with real commits."""

from collections import Counter
from functools import partial

from daily.services.leagues import MAX_LEAGUES, MAX_MEMBERS
from tests.support.clients import at_once, ok


def racing(pair, *requests):
    """Each is a player, a method, a path and perhaps a body. They go to alternate servers."""
    sent = [
        partial(player.at(pair.servers[n % 2]).request, method, path, json=next(iter(body), None))
        for n, (player, method, path, *body) in enumerate(requests)
    ]
    return Counter(response.status_code for response in at_once(*sent))


def joining(player, league):
    return player, "POST", f"/league-invites/{league['code']}/join"


def test_racing_joins_stop_at_a_full_league(pair):
    owner, *others = (pair.servers[0].player() for _ in range(MAX_MEMBERS + 9))
    league = owner.found()
    for member in others[12:]:
        member.join_league(league)
    assert racing(pair, *(joining(player, league) for player in others[:12])) == {200: 3, 409: 9}
    assert ok(owner.get(f"/leagues/{league['id']}"))["members"] == MAX_MEMBERS


def test_racing_joins_and_foundings_stop_at_a_players_limit(pair):
    alice, bob = pair.servers[0].player(), pair.servers[0].player()
    for _ in range(MAX_LEAGUES - 2):
        alice.found()
    joins = [joining(alice, bob.found()) for _ in range(5)]
    assert racing(pair, *joins, *[(alice, "POST", "/leagues", {"name": "More"})] * 5)[409] == 8
    assert len(ok(alice.get("/leagues", limit=100))["results"]) == MAX_LEAGUES


def test_members_who_all_go_at_once_leave_the_last_one_as_owner(pair):
    *going, staying = everybody = [pair.servers[0].player() for _ in range(7)]
    leagues = [player.found() for player in going[:3]]
    for league in leagues:
        for player in everybody:
            player.join_league(league)
    deletions = [(player, "DELETE", "/players/me") for player in going[1:]]
    leavings = [(going[0], "DELETE", f"/leagues/{x['id']}/members/{going[0].id}") for x in leagues]
    assert racing(pair, *deletions, *leavings) == {204: 8}
    left = ok(staying.get("/leagues"))["results"]
    assert [(league["owner_id"], league["members"]) for league in left] == [(staying.id, 1)] * 3
