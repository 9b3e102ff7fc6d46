"""Each total that the database keeps, beside the same counted afresh from the rows behind it."""

from tests.support.clients import ok

PLAY = "calls", "right_calls", "bids", "bluffs", "bluffs_caught"
_KEPT_AND_COUNTED = {
    "daily tallies": (
        "SELECT day_id, points, players FROM daily_tally WHERE players > 0",
        "SELECT day_id, points, count(*) FROM daily_attempt WHERE listed GROUP BY 1, 2",
    ),
    "listed results": (
        "SELECT id FROM daily_attempt WHERE listed",
        """SELECT a.id FROM daily_attempt a JOIN games_player p ON p.id = player_id
        WHERE points IS NOT NULL AND NOT disqualified AND banned_at IS NULL""",
    ),
    "results' points": (
        "SELECT game_id, points FROM daily_attempt WHERE game_id IS NOT NULL",
        """SELECT game_id, points FROM games_seat JOIN games_game g ON g.id = game_id
        WHERE kind = 'ranked'""",
    ),
    "rating tallies": (
        "SELECT value, players FROM games_ratingtally WHERE players > 0",
        """SELECT value, count(*) FROM games_rating JOIN games_player p ON p.id = player_id
        WHERE listed AND name IS NOT NULL AND banned_at IS NULL GROUP BY 1""",
    ),
    "tied players": (
        "SELECT id FROM games_player WHERE tied",
        "SELECT DISTINCT player_id FROM games_tie",
    ),
}


def miscounts(deployment):
    """By total, the rows that only one side has. Each pair is read in one statement."""
    found = {
        name: deployment.sql(f"(({kept}) EXCEPT ({counted})) UNION (({counted}) EXCEPT ({kept}))")
        for name, (kept, counted) in _KEPT_AND_COUNTED.items()
    }
    return {name: rows for name, rows in found.items() if rows}


def play_of(player, games):
    """The sum of a player's own rows in the summaries of these games."""
    rows = [
        ok(player.get(f"/games/{game['id']}/summary"))["seats"][player.game(game)["you"]["seat"]]
        for game in games
    ]
    return {name: sum(row[name] for row in rows) for name in PLAY}
