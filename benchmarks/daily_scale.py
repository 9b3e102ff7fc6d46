"""Boards and leagues at 1,000,000 results a day and 1,000: `python -m benchmarks.daily_scale`."""

import argparse
import datetime as dt

import msgspec
from django.utils.http import urlsafe_base64_encode

from benchmarks import crowd
from benchmarks.harness import Connection, compare, lab

BOARD = "/api/v1/daily/today/leaderboard"
# The share of players who leave their attempt open, for the closing to resign.
LEFT_OPEN = 0.02
MEMBERS = 200
CLOSE = """
import resource, time
from daily import tasks
from daily.models import Day
started = time.perf_counter()
while Day.objects.filter(attempts__isnull=False, final=False).exists():
    tasks.turn_day()
print(time.perf_counter() - started, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024)
"""


def requests(deployment, results):
    """The player is nine tenths of the way down the board, in the middle of its longest tie."""
    number = results // 32 * 19 // 16 * 16
    (place,) = deployment.sql(
        "SELECT points, finished_at, id FROM daily_attempt WHERE player_id = md5(%s)::uuid",
        f"player{number}",
    )
    league = crowd.fill_league(deployment.env["DATABASE_URL"], results, MEMBERS)
    standings = f"/api/v1/leagues/{league}/standings"
    yesterday = dt.datetime.now(dt.UTC).date() - dt.timedelta(days=1)
    cursor = urlsafe_base64_encode(msgspec.json.encode(place))
    server = deployment.serve()
    visitor, player = Connection(server), Connection(server, crowd.token(number))
    member = Connection(server, crowd.token(1))
    return {
        "the first page": (visitor, BOARD),
        "a deep page": (visitor, f"{BOARD}?cursor={cursor}"),
        "my rank": (player, "/api/v1/daily/today"),
        "the page around me": (player, f"{BOARD}?around=me"),
        "a page further up": (visitor, f"{BOARD}?before={cursor}"),
        "my record": (player, "/api/v1/players/me/daily"),
        "a league's day": (member, f"{standings}?period=day&date={yesterday}"),
        "a league's week": (member, standings),
        "a league's month": (member, f"{standings}?period=month"),
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--results", type=int, default=1_000_000)
    sizes = 1000, parser.parse_args().results

    with lab() as bench:
        deployments = {size: bench.deployment() for size in sizes}
        for size, deployment in deployments.items():
            crowd.fill(deployment.env["DATABASE_URL"], size, still_open=int(size * LEFT_OPEN))
        routes = {size: requests(deployments[size], size) for size in sizes}
        compare(routes, repeats=400)

        for size, deployment in deployments.items():
            deployment.set_clock(dt.datetime.now(dt.UTC) + dt.timedelta(days=2))
            seconds, peak = map(float, deployment.run("shell", "-v0", "-c", CLOSE).stdout.split())
            ((resigned,),) = deployment.sql("SELECT sum(players) - %s FROM daily_tally", size)
            print(
                f"closing {size:,} results, {resigned:,} open: {seconds:.1f} s, peak {peak:.0f} MB"
            )


if __name__ == "__main__":
    main()
