"""The ratings board at 1,000,000 players against 1,000: `python -m benchmarks.ratings_scale`."""

import msgspec
from django.utils.http import urlsafe_base64_encode

from benchmarks import crowd
from benchmarks.harness import Connection, compare, lab

BOARD = "/api/v1/ratings"
SIZES = 1_000, 1_000_000
REPEATS = 200


def requests(deployment, players):
    """The player is three quarters of the way down the board."""
    crowd.fill_ratings(deployment.env["DATABASE_URL"], players)
    ((*place, name),) = deployment.sql(
        """SELECT value, id, name FROM games_player JOIN (
            SELECT * FROM games_rating WHERE listed ORDER BY value DESC, player_id OFFSET %s LIMIT 1
        ) r ON player_id = id""",
        players * 3 // 4,
    )
    cursor = urlsafe_base64_encode(msgspec.json.encode(place))
    server = deployment.serve()
    visitor, player = Connection(server), Connection(server, crowd.token(name.split()[1]))
    return {
        "the first page": (visitor, BOARD),
        "a deep page": (visitor, f"{BOARD}?cursor={cursor}"),
        "my rank": (player, f"{BOARD}?limit=1"),
        "the page around me": (player, f"{BOARD}?around=me"),
    }


def main():
    with lab() as bench:
        routes = {size: requests(bench.deployment(), size) for size in reversed(SIZES)}
        compare(routes, REPEATS)


if __name__ == "__main__":
    main()
