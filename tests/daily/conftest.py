import pytest
from msgspec.structs import replace

from games.engine.state import with_seat
from games.models import Game


@pytest.fixture
def score():
    """End a player's ranked attempt with 0, 10 or 20 points."""

    def play(player, points):
        game = player.attempt()
        table = Game.objects.get(id=game["id"]).table
        for seat in range(1, 1 + points // 10):
            table = replace(table, lives=with_seat(table.lives, seat, 0))
        Game.objects.filter(id=game["id"]).update(table=table)
        assert player.resign(game)["seats"][0]["points"] == points
        return player

    return play


@pytest.fixture
def scoring(visitor, score):
    return lambda points, name=None: score(visitor.new_player(name), points)
