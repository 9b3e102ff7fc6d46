"""A job sets aside a game that raises, and goes on with the others."""

from games.models import Game, Setback
from games.services import sweeps


def test_a_game_that_raises_is_tried_once_a_minute_and_each_failure_is_counted(alice, clock):
    ids, tried = sorted(alice.create()["id"] for _ in range(2)), []

    def work(game_id):
        tried.append(str(game_id))
        raise ValueError

    for rounds in (1, 2, 3):
        for _ in range(2):
            sweeps.sweep(Game.objects.order_by("id"), "id", work)
            clock.shift(sweeps.RETRY_FAILED_AFTER / 2)
        assert tried == ids * rounds
        assert [setback.failures for setback in Setback.objects.all()] == [rounds] * 2
