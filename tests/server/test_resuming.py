"""A long poll that comes straight back runs no view, and must hear just what one that did would."""

import asyncio
import time
from types import SimpleNamespace
from uuid import uuid4

import pytest

from games.api.http.following import Caller, Follower, Reading, Source
from games.api.http.problems import BUSY
from liarsdice_api.server import resuming
from liarsdice_api.server.mailbox import Place
from liarsdice_api.server.waiters import Waiters
from tests.support.clients import in_background, ok, refused, types
from tests.support.programs import eventually

RESUMED, LATE = "liarsdice_resumed_polls_total", "liarsdice_late_changes_total"
# Far more than a wake-up takes, and well short of a wait running out by itself.
PROMPTLY = 15


def told(server, ask, change):
    """The answer of a poll that was waiting when a change was made."""
    heard = in_background(ask)
    server.until_waiting(1)
    change()
    return heard.result(PROMPTLY)


def told_of_a_guest(server, **table):
    alice, bob = server.player(), server.player()
    game = alice.create(**{"open_seats": 2} | table)
    return alice, bob, told(server, lambda: alice.wait(game), lambda: bob.join(game))["game"]


def once_resumed(server, scene):
    """Play a scene until its poll is resumed, and needs no periodic check to hear its news.

    On a busy machine it may come back too late, or a check may overtake an announcement.
    """

    def resumed():
        before = server.metric(RESUMED), server.metric(LATE)
        scene()
        return (server.metric(RESUMED) - 1, server.metric(LATE)) == before

    eventually(resumed)


def test_a_resumed_poll_is_answered_as_any_other(pair):
    here, there = pair.servers

    def scene():
        alice, _, game = told_of_a_guest(here)
        path, query = f"/games/{game['id']}/events", {"after": game["version"], "wait": 30}
        heard = told(here, lambda: alice.get(path, **query), lambda: there.player().join(game))
        again = alice.get(path, **query)
        assert ok(heard)["game"]["you"] == ok(again)["game"]["you"]
        assert ok(heard)["events"] == ok(again)["events"]
        assert set(heard.headers) >= set(again.headers) - {"vary"}

    once_resumed(here, scene)


@pytest.mark.parametrize("process", [0, 1])
def test_it_hears_what_happened_while_it_was_away(pair, process):
    here = pair.servers[0]

    def scene():
        alice, bob, game = told_of_a_guest(here)
        bob.at(pair.servers[process]).resign(game)
        assert types(alice.wait(game)) == ["seat_left"]

    once_resumed(here, scene)


def test_it_hears_nothing_once_its_token_is_revoked(pair):
    here = pair.servers[0]

    def scene():
        alice, bob, game = told_of_a_guest(here)
        assert alice.delete("/tokens/current").status_code == 204
        path = f"/games/{game['id']}/events"
        heard = in_background(alice.get, path, after=game["version"], wait=30)
        bob.resign(game)
        assert refused(heard.result(PROMPTLY)) == (401, "not_authenticated")

    once_resumed(here, scene)


def test_its_deadline_fires_with_no_sweep_to_help(on_postgres, redis):
    server = on_postgres.serve(REDIS_URL=redis.url)

    def scene():
        alice, _, game = told_of_a_guest(server, open_seats=1, turn_seconds=5)
        assert types(alice.wait(game)) == ["timeout", "bid"]

    once_resumed(server, scene)


def test_nobody_else_takes_its_place(pair):
    here = pair.servers[0]
    stranger = here.player()

    def scene():
        alice, bob, game = told_of_a_guest(here)
        path, query = f"/games/{game['id']}/events", {"after": game["version"], "wait": 30}
        assert refused(stranger.get(path, **query)) == (404, "not_found")
        assert refused(here.visitor.get(path, **query)) == (401, "not_authenticated")
        assert types(ok(alice.get(path, after=game["version"] - 1, wait=30))) == ["seat_joined"]
        assert told(here, lambda: alice.wait(game), lambda: bob.resign(game))["events"]

    once_resumed(here, scene)


def test_it_goes_on_from_the_last_reaction(pair):
    here = pair.servers[0]

    def scene():
        alice, bob = here.player(), here.player()
        game = bob.join(alice.create(open_seats=1))

        def hear(heard):
            (new,) = told(
                here,
                lambda: alice.events(game, after=game["version"], wait=30, reactions_after=heard),
                lambda: bob.post(f"/games/{game['id']}/reactions", {"reaction": "nice"}),
            )["reactions"]
            assert new["id"] > heard
            return new["id"]

        hear(hear(0))

    once_resumed(here, scene)


def test_an_inbox_is_resumed_too(pair):
    here = pair.servers[0]

    def scene():
        alice, bob = here.player(), here.player()
        game, empty = alice.create(open_seats=1), alice.inbox()
        busy = told(
            here, lambda: alice.inbox(state=empty["state"], wait=30), lambda: bob.join(game)
        )
        over = told(
            here, lambda: alice.inbox(state=busy["state"], wait=30), lambda: bob.resign(game)
        )
        assert (len(busy["items"]), over["items"], len(over["results"])) == (1, [], 1)

    once_resumed(here, scene)


def follower():
    source = Source(list, list, lambda each: {"after": each.position})
    return Follower(
        uuid4(), source, Caller(None, None, "client", 9, "site", None), 2, (2, 0), None, 9
    )


@pytest.mark.parametrize(
    ("news", "announcements", "resumes"), [(b"{}", 1, True), (b"{}", 2, False), (BUSY, 1, False)]
)
def test_only_news_that_is_up_to_date_leaves_a_place_to_resume(news, announcements, resumes):
    async def place():
        poll, jobs = follower(), []

        def run(*_):
            jobs.append(asyncio.get_running_loop().create_future())
            return jobs[-1]

        waiters = Waiters(SimpleNamespace(run=run))
        with waiters.enter(Place(poll, time.monotonic())) as mailbox:
            waiters.announce([poll.topic] * announcements)
            jobs[0].set_result(Reading(None, {poll: news}))
            assert await mailbox.next(PROMPTLY) == news
            return mailbox.resumes_at

    assert bool(asyncio.run(place())) == resumes


def test_a_place_is_taken_once_and_kept_only_for_a_moment():
    def asking(query):
        return {"method": "GET", "path": "/events", "query_string": query, "headers": []}

    async def taken():
        kept, poll = resuming.Resumable(), resuming.Poll("route", None, Place(follower(), 0))
        for caller in "prompt", "late":
            kept.keep(asking(b"after=1&wait=9"), caller, poll)
        prompt = [kept.take(asking(b"after=2&wait=9"), "prompt") is poll for _ in range(2)]
        await asyncio.sleep(resuming.KEPT_SECONDS + 0.01)
        return prompt, kept.take(asking(b"after=2&wait=9"), "late")

    assert asyncio.run(taken()) == ([True, False], None)
