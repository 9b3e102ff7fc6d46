"""Whether failing apps delay a healthy one: `python -m benchmarks.webhook_neighbours`.

Two people of a healthy app start games. First theirs is the only app with notices. Then five
others, whose receivers fail in five ways, are each given a backlog.
"""

import json
import time
from contextlib import ExitStack
from statistics import median

from benchmarks.harness import lab
from tests.support.apps import AppServer, Receiver
from tests.support.programs import eventually

GAMES, BETWEEN_GAMES, BACKLOG = 20, 0.37, 5000
FAILURES = [500, 404, 503, "hang_up", "hang"]
ADD_BACKLOGS = """
from games.models import App, Notice
from games.services.players import apps
for url in {urls}:
    apps.create(app := App(name=url, webhook_url=url))
    Notice.objects.bulk_create(
        Notice(app=app, type="day.closed", body='{{"data":{{}}}}') for _ in range({backlog}))"""


def delays(host, guest, receiver):
    receiver.posts.clear()
    for _ in range(GAMES):
        guest.join(host.create(open_seats=1, turn_seconds=0))
        time.sleep(BETWEEN_GAMES)
    eventually(lambda: len(receiver.posts) == 2 * GAMES, seconds=60)
    return [post.delay for post in receiver.posts]


def main():
    with lab() as bench, Receiver() as healthy, ExitStack() as stack:
        deployment = bench.deployment()
        made = deployment.run("create_app", "healthy", "--webhook", healthy.url)
        app = AppServer(deployment.serve().http, json.loads(made.stdout)["key"])
        people = app.sign_in("a"), app.sign_in("b")
        alone = delays(*people, healthy)

        failing = [stack.enter_context(Receiver(answer)) for answer in FAILURES]
        script = ADD_BACKLOGS.format(urls=[each.url for each in failing], backlog=BACKLOG)
        deployment.run("shell", "--no-imports", "-c", script).check_returncode()
        beside = delays(*people, healthy)

    print(f"{'delay, s':10}{'alone':>8}{'beside':>8}{'ratio':>7}")
    for figure in (median, max):
        one, other = figure(alone), figure(beside)
        print(f"{figure.__name__:10}{one:8.2f}{other:8.2f}{other / one:7.2f}")
    print("tries at the failing apps:", [len(each.posts) for each in failing])


if __name__ == "__main__":
    main()
