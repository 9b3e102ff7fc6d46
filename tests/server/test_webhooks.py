"""Real processes delivering to real receivers: Celery on PostgreSQL, and `serve` on SQLite."""

import datetime as dt
import json
from collections import Counter
from functools import partial

import pytest

from games.services.webhooks.pacing import TRIES_AT_ONCE
from games.services.webhooks.sending import ANSWER_SECONDS
from tests.support.apps import AppServer, Receiver
from tests.support.clients import at_once
from tests.support.programs import eventually

CREATE_APPS = """
from django.core.management import call_command
for name, url in {urls}.items():
    call_command("create_app", name, webhook=url)"""


def create_apps(deployment, server, **receivers):
    urls = {name: receiver.url for name, receiver in receivers.items()}
    result = deployment.run("shell", "--no-imports", "-c", CREATE_APPS.format(urls=urls))
    result.check_returncode()
    for receiver, line in zip(receivers.values(), result.stdout.splitlines(), strict=True):
        key, receiver.secret = json.loads(line).values()
        yield AppServer(server.http, key)


def start(people, **options):
    host, *guests = people
    game = host.create(open_seats=len(guests), **options)
    return [guest.join(game) for guest in guests][-1]


def games_in(receiver, type):
    return {notice["data"]["game_id"] for notice in receiver.heard(type)}


@pytest.fixture(params=["celery", "serve"])
def deployment(request):
    if request.param == "serve":
        return request.getfixturevalue("on_sqlite")
    deployment = request.getfixturevalue("on_postgres")
    deployment.env["REDIS_URL"] = request.getfixturevalue("redis").url
    return deployment


def test_receivers_that_fail_hang_and_recover_lose_nothing_and_delay_nobody(deployment):
    server = deployment.serve()
    if "REDIS_URL" in deployment.env:
        deployment.start("beat")
        # A delivery that kept a worker's only place would stop the clocks.
        for _ in range(2):
            deployment.start("worker", "--concurrency=1")
    with (
        Receiver() as well,
        Receiver(500) as failing,
        Receiver("hang") as hanging,
        Receiver("drip") as dripping,
    ):
        bad = {"failing": failing, "hanging": hanging, "dripping": dripping}
        people = [app.sign_in("a") for app in create_apps(deployment, server, well=well, **bad)]
        eventually(lambda: deployment.sql("SELECT 1 FROM daily_day"))
        games = {start(people, turn_seconds=0)["id"] for _ in range(TRIES_AT_ONCE // 2 + 1)}
        eventually(lambda: all(len(each.posts) >= TRIES_AT_ONCE for each in bad.values()))
        earlier, timed = len(well.posts), start(people, turn_seconds=5)

        def later_turns():
            turns = (n for n in well.heard("turn.started") if n["data"]["game_id"] == timed["id"])
            return [turn for turn in turns if turn["data"]["version"] > timed["version"]]

        # No request reads this game, so a job fired its clock: one of those that run every 2 s.
        timed_out = dt.datetime.fromisoformat(eventually(later_turns)[0]["timestamp"])
        assert (timed_out - dt.datetime.fromisoformat(timed["turn"]["deadline"])).seconds < 4
        assert server.metric("liarsdice_webhook_delay_seconds", app="hanging") > 4
        # Behind a receiver that hangs, some would have waited for nearly a whole try.
        assert max(post.delay for post in well.posts[earlier:]) < ANSWER_SECONDS * 0.7
        assert server.metric("liarsdice_webhook_tries_total", app="failing", outcome="failed")

        for receiver in bad.values():
            receiver.answer = 200
        for player in people[1:]:
            player.resign(timed)
        eventually(lambda: not deployment.sql("SELECT 1 FROM games_notice"), seconds=60)
        for receiver in (well, *bad.values()):
            assert games_in(receiver, "game.started") == games | {timed["id"]}
            assert games_in(receiver, "turn.started") >= games
            assert games_in(receiver, "game.finished") == {timed["id"]}
            assert set(Counter(post.id for post in receiver.accepted).values()) == {1}
        assert server.metric("liarsdice_webhook_delay_seconds") == 0


def test_two_processes_send_each_notice_once_even_to_a_slow_receiver(pair):
    server = pair.servers[0]
    with Receiver("slowly") as receiver:
        (app,) = create_apps(pair, server, slow=receiver)
        people = [app.sign_in("a"), app.sign_in("b")]
        for _ in range(30):
            start(people, turn_seconds=0)
        # More than one process may have under way.
        eventually(lambda: len(receiver.posts) > TRIES_AT_ONCE)
        receiver.answer = 200
        eventually(lambda: not pair.sql("SELECT 1 FROM games_notice"))
        assert len({post.id for post in receiver.posts}) == len(receiver.heard()) == 60


def test_a_move_whose_notice_cannot_be_stored_is_not_stored_either(pair):
    server = pair.servers[0]
    with Receiver() as receiver:
        (app,) = create_apps(pair, server, atomic=receiver)
        people = [app.sign_in("a"), app.sign_in("b")]
        game = start(people, turn_seconds=0)
        eventually(lambda: not pair.sql("SELECT 1 FROM games_notice"))
        player = people[game["turn"]["seat"]]

        pair.sql("ALTER TABLE games_notice ADD CONSTRAINT refuse CHECK (false)")
        refused = player.send(game, "bids", {"count": 1, "face": 2})
        pair.sql("ALTER TABLE games_notice DROP CONSTRAINT refuse")
        assert (refused.status_code, player.game(game)["version"]) == (500, game["version"])


def test_racing_sign_ins_make_one_player_and_outlive_no_untying(pair):
    server = pair.servers[0]
    app = AppServer(server.http, json.loads(pair.run("create_app", "racing").stdout)["key"])
    for id in map(str, range(4)):
        answers = at_once(*[partial(app.ask, id, name=f"Racer {id}")] * 4)
        assert sorted(answer.status_code for answer in answers) == [200, 200, 200, 201]
        made = pair.sql("SELECT id::text FROM games_player WHERE name = %s", f"Racer {id}")
        assert made == list({(answer.json()["player"]["id"],) for answer in answers})

        owner, thief = server.player(), f"thief {id}"
        app.sign_in(thief, code=owner.link_code())
        again = partial(app.sign_in, thief)
        at_once(again, partial(owner.delete, "/tokens/others"), again)
        assert pair.sql("SELECT count(*) FROM games_token WHERE player_id = %s", owner.id) == [(1,)]


@pytest.mark.unmigrated
def test_a_server_killed_in_mid_delivery_sends_it_again(on_sqlite):
    with Receiver("hang") as receiver:
        made = json.loads(on_sqlite.run("create_app", "Bot", "--webhook", receiver.url).stdout)
        server = on_sqlite.serve()
        app = AppServer(server.http, made["key"])
        start([app.sign_in("a"), app.sign_in("b")], turn_seconds=0)
        eventually(lambda: len(receiver.posts) == 2)
        server.kill()

        receiver.answer = 200
        on_sqlite.set_clock(dt.datetime.now(dt.UTC) + dt.timedelta(seconds=30))
        on_sqlite.serve()
        eventually(lambda: len(receiver.accepted) == 2)
        assert Counter(Counter(post.id for post in receiver.posts).values()) == {2: 2}
