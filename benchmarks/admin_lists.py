"""What each admin page costs with a million rows, as a ratio to its cost with a thousand.

    python -m benchmarks.admin_lists

Two real servers are asked in turn, so that both meet the same load on the machine.
"""

import secrets
import time
from statistics import median

from benchmarks import crowd, harness

SIZES = (1_000, 1_000_000)
REPEATS = 15

# Only the oldest rows match the rare filters: the worst place for a list that shows newest first.
_MODERATION = """
SET session_replication_role = replica;
UPDATE daily_attempt SET disqualified = true, listed = false, lucky_calls = true,
    shared_address = true WHERE id <= 60;
UPDATE games_player SET banned_at = now()
    WHERE id IN (SELECT player_id FROM daily_attempt WHERE id <= 60);
INSERT INTO django_admin_log (action_time, object_id, object_repr, action_flag, change_message,
    content_type_id, user_id)
SELECT p.created_at, p.id, p.name, 2, 'Name reset', t.id, 1
FROM games_player p, django_content_type t WHERE t.model = 'player';
INSERT INTO games_case (id, player_id, opened_at, closed_at, outcome)
SELECT id, player_id, finished_at, CASE WHEN id % 10 > 0 THEN now() END, '' FROM daily_attempt;
INSERT INTO games_report (case_id, reporter_id, reason, game_id, name, created_at)
SELECT id, player_id, 'name', game_id, 'Pest', finished_at FROM daily_attempt;
ANALYZE
"""


def prepare(lab, rows):
    """A logged-in client of a server with this many of every kind of row, and its pages."""
    deployment, password = lab.deployment(), secrets.token_hex()
    command = ["createsuperuser", "--noinput", "--username", "olive", "--email", "o@dice.test"]
    deployment.run(*command, DJANGO_SUPERUSER_PASSWORD=password).check_returncode()
    crowd.fill(deployment.env["DATABASE_URL"], rows)
    deployment.sql(_MODERATION)

    server = deployment.serve()
    # A report's page reads its game's log, and the crowd's games have none.
    played = server.player().create()["id"]
    deployment.sql("UPDATE games_report SET game_id = %s WHERE case_id = %s", played, rows // 2)

    http = server.http
    token = http.get("/admin/login/").cookies["csrftoken"]
    form = {"username": "olive", "password": password, "csrfmiddlewaretoken": token}
    http.post("/admin/login/", data=form)
    return http, pages(deployment, middle=rows // 2)


def pages(deployment, middle):
    [(day, player, game)] = deployment.sql(
        "SELECT day_id, player_id, game_id FROM daily_attempt WHERE id = %s", middle
    )
    return {
        "players": "games/player/",
        "players, halfway": f"games/player/?after={player}",
        "players, banned": "games/player/?standing=banned",
        "search, every name matches": "games/player/?q=PLAYER",
        "search, halfway": f"games/player/?q=PLAYER&after={player}",
        "search among the banned": "games/player/?q=PLAYER&standing=banned",
        "search, no match": "games/player/?q=nobody",
        "search inside names": "games/player/?q=er+77",
        "holders of a blocked word": "games/player/?holding=1",
        "search by id": f"games/player/?q={player}",
        "a player": f"games/player/{player}/change/",
        "a player's history": f"games/player/{player}/history/",
        "reports": "games/case/",
        "reports, halfway": f"games/case/?after={middle}",
        "reports, closed": "games/case/?state=closed",
        "a reported player": f"games/case/{middle}/change/",
        "games": "games/game/",
        "games, halfway": f"games/game/?after={game}",
        "games of a player": f"games/game/?player={player}",
        "games, by id": f"games/game/?q={game}",
        "a game": f"games/game/{game}/change/",
        "results": "daily/attempt/",
        "results of a day, halfway": f"daily/attempt/?day={day}&after={middle}",
        "results of a player": f"daily/attempt/?player={player}",
        "results, either flag": f"daily/attempt/?day={day}&flag=either",
        "results, shared address": "daily/attempt/?flag=shared-address",
        "results, lucky calls": "daily/attempt/?flag=lucky-calls",
        "results, disqualified": "daily/attempt/?standing=disqualified",
        "results, playing": "daily/attempt/?standing=playing",
        "a result": f"daily/attempt/{middle}/change/",
        "days": "daily/day/",
        "a day": f"daily/day/{day}/change/",
        "a day, deep in its board": f"daily/day/{day}/change/?after={middle}",
        "admin log": "admin/logentry/",
        "admin log of a user, halfway": f"admin/logentry/?user__id__exact=1&after={middle}",
        "overview": "",
    }


def milliseconds(http, path):
    started = time.perf_counter()
    http.get(f"/admin/{path}").raise_for_status()
    return 1000 * (time.perf_counter() - started)


def report(sites):
    print(f"{'median ms':<30}{SIZES[0]:>11,}{SIZES[1]:>11,}{'ratio':>8}")
    for title in sites[0][1]:
        turns = [[milliseconds(http, urls[title]) for http, urls in sites] for _ in range(REPEATS)]
        small, large = map(median, zip(*turns, strict=True))
        print(f"{title:<30}{small:>11.1f}{large:>11.1f}{large / small:>8.2f}", flush=True)


if __name__ == "__main__":
    with harness.lab() as lab:
        report([prepare(lab, rows) for rows in SIZES])
