"""Matches, ratings and reactions, spread over two processes, with real commits."""

from collections import Counter
from functools import partial

import pytest

from tests.support import wire
from tests.support.clients import at_once, in_background, ok
from tests.support.programs import eventually


@pytest.fixture
def cast(pair):
    """New players, on alternate servers."""
    return lambda size: [pair.servers[n % 2].player() for n in range(size)]


def persist(request):
    """As the client guide says to: a machine that is busy with other tests may shed load."""
    while (response := request()).status_code == 503:
        pass
    return response


def asks(player, **body):
    return partial(persist, partial(player.post, "/matches", body))


def test_a_crowd_that_asks_twice_at_once_fills_whole_tables(pair, cast):
    crowd = cast(48)
    answers = at_once(*(asks(player.at(server)) for player in crowd for server in pair.servers))
    assert Counter(answer.status_code for answer in answers) == {201: 48, 200: 48}
    ids = [answer.json()["game"]["id"] for answer in answers]
    assert ids[::2] == ids[1::2]
    assert list(Counter(ids).values()) == [8] * 12


def test_going_away_during_the_wait_strands_no_seat(pair, cast):
    early, late = cast(15), cast(15)
    for player, rival in zip(early[::2], early[1::2], strict=False):
        rival.block(player)
    games = [player.match(preset="dudo", seats=6) for player in early]

    def go(number, player, game):
        method, path = [
            ("POST", f"/games/{game['id']}/leave"),
            ("DELETE", "/players/me"),
            ("PUT", f"/blocks/{early[number - 2].id}"),
        ][number % 3]
        return partial(player.request, method, path)

    goings = [go(number, *each) for number, each in enumerate(zip(early, games, strict=True))]
    answers = at_once(*goings, *(asks(player, preset="dudo", seats=6) for player in late))
    assert {answer.status_code for answer in answers} <= {200, 201, 204, 404, 409}
    tables = pair.sql("""
        SELECT g.status, g.open_seats, array_agg(s.number ORDER BY s.number), count(p.name)
        FROM games_game g JOIN games_seat s ON s.game_id = g.id
        JOIN games_player p ON p.id = s.player_id WHERE g.match_seats = 6 GROUP BY g.id""")
    for status, open_seats, numbers, living in tables:
        assert status != "waiting" or numbers == [*range(living)] == [*range(6 - open_seats)]
    for player in [*late, *early[2::3]]:
        assert len(ok(player.get("/games", match="true"))["results"]) == 1


def test_a_rating_moves_once_when_resigning_races_the_last_timeout(pair, cast):
    for _ in range(5):
        people = cast(2)
        _, game = (player.match(seats=2) for player in people)
        pair.sql(
            "UPDATE games_game SET due_at = now(), timeouts = '[2,2]' WHERE id = %s", game["id"]
        )
        path = f"/games/{game['id']}"
        at_once(
            *(partial(player.post, f"{path}/resign") for player in people * 2),
            *(partial(player.get, path) for player in people * 2),
        )
        changes = [seat["rating_change"] for seat in people[0].game(game)["seats"]]
        ratings = [ok(player.get("/players/me"))["rating"]["value"] for player in people]
        assert (sorted(changes), ratings) == ([-24, 0], [1500 + change for change in changes])


def test_a_finish_that_is_killed_midway_moves_no_rating_until_it_is_made_again(pair, cast):
    winner, loser = cast(2)
    _, game = (player.match(seats=2) for player in (winner, loser))
    path, doomed = f"/games/{game['id']}/resign", pair.serve()
    # It has stored the finish and the changes by the time that it comes to this rating.
    pair.sql(f"""
        CREATE FUNCTION nap() RETURNS trigger LANGUAGE plpgsql
        AS 'BEGIN PERFORM pg_sleep(1); RETURN NEW; END';
        CREATE TRIGGER nap AFTER UPDATE ON games_rating FOR EACH ROW
        WHEN (NEW.player_id = '{loser.id}') EXECUTE FUNCTION nap()""")
    in_background(loser.at(doomed).post, path)
    eventually(lambda: pair.sql("SELECT 1 FROM pg_stat_activity WHERE wait_event = 'PgSleep'"))
    doomed.kill()
    pair.sql("DROP FUNCTION nap CASCADE")
    assert ok(loser.get("/players/me"))["rating"]["value"] == 1500
    loser.resign(game)
    assert ok(loser.get("/players/me"))["rating"] == {
        "value": 1476,
        "games": 1,
        "provisional": True,
    }


def test_a_reaction_reaches_another_process_unless_its_sender_is_blocked(pair, cast):
    alice, bob, carol = cast(3)
    table = alice.create(open_seats=2)
    bob.join(table)
    game, server = carol.join(table), pair.servers[0]
    path, after = f"/games/{game['id']}", f"after={game['version']}"
    carol.block(bob)
    stream = wire.Stream(wire.send(server, f"{path}/stream?{after}&reactions_after=0", alice.token))
    assert stream.next()["reactions"] == []
    waiting = in_background(carol.events, game, after=game["version"], wait=30, reactions_after=0)
    server.until_waiting(2)

    for number, sender in enumerate((bob, alice), start=1):
        sender.post(f"{path}/reactions", {"reaction": "hello"})
        update = stream.next()
        assert [reaction["id"] for reaction in update["reactions"]] == [number]
        assert (update["game"]["version"], update["events"]) == (game["version"], [])
    assert [reaction["id"] for reaction in waiting.result(10)["reactions"]] == [2]
    stream.close()


def test_reactions_sent_at_once_are_numbered_without_a_gap(cast):
    alice, bob = cast(2)
    game = bob.join(alice.create(open_seats=1))
    path = f"/games/{game['id']}/reactions"
    at_once(*(partial(player.post, path, {"reaction": "nice"}) for player in [alice, bob] * 5))
    told = alice.events(game, reactions_after=0)["reactions"]
    assert [reaction["id"] for reaction in told] == list(range(1, 11))


def test_racing_reports_make_one_row_of_the_queue(pair, cast):
    pest, *others = cast(5)
    body = {"player_id": pest.id, "reason": "name"}
    answers = at_once(*(partial(player.post, "/reports", body) for player in others * 2))
    assert {answer.status_code for answer in answers} == {204}
    assert pair.sql("SELECT count(*) FROM games_report GROUP BY case_id") == [(4,)]


def test_declining_a_rematch_ends_a_wait_on_the_inbox(pair, cast):
    alice, bob = cast(2)
    game = bob.resign(bob.join(alice.create(open_seats=1)))
    ok(alice.post(f"/games/{game['id']}/rematch"), 201)
    state = ok(bob.get("/players/me/inbox"))["state"]
    waiting = in_background(bob.get, "/players/me/inbox", state=state, wait=30)
    pair.servers[1].until_waiting(1)
    bob.at(pair.servers[0]).delete(f"/games/{game['id']}/rematch")
    assert ok(waiting.result(10))["items"] == []
