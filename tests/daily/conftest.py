import pytest
from msgspec.structs import replace

from games.engine.state import with_seat
from games.models import Game


@pytest.fixture
def scoring(visitor):
    """Make a player whose ranked attempt ends with 0, 10 or 20 points."""

    def play(points, name=None):
        player = visitor.new_player(name)
        game = player.attempt()
        table = Game.objects.get(id=game["id"]).table
        for seat in range(1, 1 + points // 10):
            table = replace(table, lives=with_seat(table.lives, seat, 0))
        Game.objects.filter(id=game["id"]).update(table=table)
        assert player.resign(game)["seats"][0]["points"] == points
        return player

    return play
