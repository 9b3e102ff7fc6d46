"""A long poll that comes straight back runs no view, and must hear just what one that did would."""

import asyncio
import datetime as dt
import time
from dataclasses import replace
from functools import partial
from types import SimpleNamespace
from uuid import uuid4

import pytest
from django.utils import timezone

from games.api.http.following import Caller, Follower, Reading, Source
from games.api.http.problems import BUSY
from liarsdice_api.server import resuming
from liarsdice_api.server.mailbox import Place
from liarsdice_api.server.waiters import Waiters
from tests.support.clients import in_background, lasting, ok, refused, types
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


@pytest.mark.parametrize("as_a_watcher", [False, True])
def test_a_resumed_poll_is_answered_as_any_other(pair, as_a_watcher):
    here, there = pair.servers

    def scene():
        alice = here.player()
        game = alice.create(open_seats=3)
        asker, path = alice, f"/games/{game['id']}/events"
        if as_a_watcher:
            asker, path = here.visitor, f"/invites/{game['invite']['code']}/events"

        def ask(after):
            return asker.get(path, after=after, wait=30, lang="es")

        def join():
            there.player().join(game)

        after = ok(told(here, partial(ask, game["version"]), join))["game"]["version"]
        heard, again = told(here, partial(ask, after), join), ask(after)
        assert lasting(ok(heard)) == lasting(ok(again))
        for name in set(again.headers) - {"date", "x-request-id"}:
            assert heard.headers[name] == again.headers[name]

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


def test_a_poll_whose_game_is_removed_is_told_so(pair):
    here = pair.servers[0]
    alice = here.player()
    game = alice.create()

    def remove():
        script = f"Game.objects.filter(id={game['id']!r}).delete()"
        pair.run("shell", "-c", script).check_returncode()

    path = f"/games/{game['id']}/events"
    heard = told(here, lambda: alice.get(path, after=game["version"], wait=30), remove)
    assert refused(heard) == (404, "not_found")


def follower(**state):
    source = Source(list, list, lambda each: {"after": each.position})
    caller = Caller(None, None, "client", 9, "site", None)
    return replace(Follower(uuid4(), source, caller, 2, (2, 0), None, 9), **state)


def waiters_and_their_jobs():
    jobs = []

    def run(*_):
        jobs.append(asyncio.get_running_loop().create_future())
        return jobs[-1]

    return Waiters(SimpleNamespace(run=run)), jobs


@pytest.mark.parametrize(
    ("news", "meanwhile", "position"),
    [
        (b"{}", lambda waiters, poll: None, 2),
        (BUSY, lambda waiters, poll: None, None),
        (b"{}", lambda waiters, poll: waiters.announce([poll.topic]), None),
        (b"{}", lambda waiters, poll: waiters._subscribed([poll.topic]), None),
        (b"{}", lambda waiters, poll: setattr(poll, "impatient", True), None),
    ],
)
def test_only_news_that_is_up_to_date_leaves_a_place_to_resume(news, meanwhile, position):
    async def place():
        poll, (waiters, jobs) = follower(), waiters_and_their_jobs()
        with waiters.enter(Place(poll, time.monotonic())) as mailbox:
            waiters.announce([poll.topic])
            meanwhile(waiters, poll)
            jobs[0].set_result(Reading(None, {poll: news}))
            assert await mailbox.next(PROMPTLY) == news
            # As the next reading would, in its thread.
            poll.position += 1
            return mailbox.resumes_at and mailbox.resumes_at.follower.position

    assert asyncio.run(place()) == position


@pytest.mark.parametrize(("seconds", "readings"), [(-0.1, 1), (60, 0)])
def test_a_deadline_that_passed_while_it_was_away_is_read_at_once(seconds, readings):
    async def begun():
        poll = follower(changes_at=timezone.now() + dt.timedelta(seconds=seconds))
        waiters, jobs = waiters_and_their_jobs()
        with waiters.enter(Place(poll, time.monotonic())):
            return len(jobs)

    assert asyncio.run(begun()) == readings


def test_a_place_is_for_one_like_request_and_only_for_a_moment():
    def asking(query, host=b"ours", trace=b"1"):
        headers = [(b"host", host), (b"traceparent", trace)]
        return {"method": "GET", "path": "/events", "query_string": query, "headers": headers}

    async def check():
        kept, poll = resuming.Resumable(), resuming.Poll("route", None, Place(follower(), 0))
        for caller in "prompt", "late":
            kept.keep(asking(b"wait=9"), caller, poll)
        assert kept.take(asking(b"after=2&wait=9", host=b"other"), "prompt") is None
        assert kept.take(asking(b"after=2&wait=9&lang=es"), "prompt") is None
        assert kept.take(asking(b"after=2&wait=9", trace=b"2"), "prompt") is poll
        assert kept.take(asking(b"after=2&wait=9"), "prompt") is None
        await asyncio.sleep(resuming.KEPT_SECONDS + 0.01)
        assert kept.take(asking(b"after=2&wait=9"), "late") is None

    asyncio.run(check())
