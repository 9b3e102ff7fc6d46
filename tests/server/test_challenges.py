"""Challenges and inboxes over two processes, with real commits."""

from functools import partial

import pytest

from tests.support.clients import at_once, in_background, ok


@pytest.fixture
def rivals(pair):
    """Three who have played together. Alice talks to one process, and the others to another."""
    first, second = pair.servers
    alice, *others = first.player("Alice"), second.player("Bob"), second.player("Carol")
    alice.beat(*others)
    return alice, *others


def test_a_waiting_inbox_hears_of_each_invitation_and_result(pair, rivals):
    alice, bob, carol = rivals
    phone = bob.at(pair.servers[0])

    def after(action):
        """The lengths of Bob's lists, as told to a request that waits in the other process."""
        waiting = in_background(bob.inbox, state=bob.inbox()["state"], wait=30)
        pair.servers[1].until_waiting(1)
        done = action()
        inbox = waiting.result(timeout=10)
        return done, (len(inbox["invitations"]), len(inbox["results"]))

    challenge = partial(alice.create, invite=[bob.id, carol.id])
    (result,) = bob.inbox()["results"]
    assert after(lambda: phone.post(f"/games/{result['game_id']}/seen"))[1] == (0, 0)
    for answer in (
        lambda game: phone.delete(f"/games/{game['id']}/invitation"),
        lambda game: alice.post(f"/games/{game['id']}/kick", {"player_id": bob.id}),
        alice.resign,
        phone.join,
    ):
        game, told = after(challenge)
        assert (told, after(partial(answer, game))[1]) == ((1, 0), (0, 0))
    ok(alice.post(f"/games/{game['id']}/start"))
    phone.resign(game)
    game = phone.resign(carol.join(phone.join(challenge())))
    assert after(partial(alice.resign, game))[1] == (0, 2)


def test_a_kept_seat_goes_to_one_person_whatever_races_for_it(pair, rivals):
    alice, bob, carol = rivals
    strangers = [server.player() for server in pair.servers]
    for _ in range(5):
        game = alice.create(invite=[bob.id, carol.id])
        join = f"/invites/{game['invite']['code']}/join"
        answers = at_once(
            partial(carol.post, join),
            partial(bob.at(pair.servers[0]).delete, f"/games/{game['id']}/invitation"),
            *(partial(each.post, join) for each in (bob, *strangers)),
        )
        assert answers[0].status_code == 200
        assert all(answer.status_code < 500 for answer in answers)
        game = alice.game(game)
        seated = {seat["player_id"] for seat in game["seats"]}
        came = sum(answer.is_success for answer in answers[2:])
        assert len(seated) == 2 + came == 3 - game["invite"]["open_seats"]
        assert [each["declined"] for each in game["invite"]["invited"]] == [
            bob.id not in seated,
            False,
        ]
        assert (game["invite"]["reserved_seats"], bob.inbox()["invitations"]) == (0, [])


def test_rivals_challenge_block_and_delete_each_other_at_once(rivals):
    alice, bob, carol = rivals
    answers = at_once(
        *(
            partial(host.post, "/games", {"invite": [each.id for each in rivals if each != host]})
            for host in rivals * 3
        ),
        partial(bob.request, "PUT", f"/blocks/{alice.id}"),
        partial(carol.delete, "/players/me"),
    )
    assert {answer.status_code for answer in answers} <= {201, 204, 401, 403}
    assert bob.inbox()["invitations"] == alice.inbox()["invitations"] == []


def test_a_crowd_that_takes_any_size_of_table_leaves_one_waiting_at_most(pair):
    crowd = [pair.servers[n % 2].player() for n in range(12)]
    asking = [
        partial(each.match, preset="dudo", seats=2 + n % 3, any_seats=True)
        for n, each in enumerate(crowd)
    ]
    tables = {game["id"]: each for each, game in zip(crowd, at_once(*asking), strict=True)}
    games = [each.game({"id": id}) for id, each in tables.items()]
    assert sum(len(game["seats"]) for game in games) == 12
    assert sum(not game["started"] for game in games) <= 1
