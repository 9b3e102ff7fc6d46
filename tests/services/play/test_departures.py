"""A `seat_out` says why the seat went."""

import datetime as dt
import json

from games.models import Player
from games.services.players import players
from games.tools.verify import verify


def causes(update):
    gone = (event for event in update["events"] if event["type"] == "seat_out")
    return [(event["resigned"], event["cause"]) for event in gone]


def test_a_seat_that_loses_its_last_life_has_no_cause(alice):
    assert causes(alice.events(alice.play_out(alice.create()))) == [(False, None)]


def test_resigning_and_being_removed(visitor, alice, bob, carol):
    dave = visitor.new_player()
    game = dave.join(carol.join(bob.join(alice.create(open_seats=3))))
    bob.resign(game)
    assert carol.delete("/players/me").status_code == 204
    players.set_banned(Player.objects.get(id=dave.id), True)
    update = alice.events(game)
    assert causes(update) == [(True, "resigned"), (True, "removed"), (True, "removed")]
    assert verify(json.dumps(update).encode()) > 0


def test_running_out_of_time(alice, bob, clock):
    game = bob.join(alice.create(open_seats=1, turn_seconds=10))
    while game["status"] == "playing":
        clock.shift(11)
        game = alice.game(game)
    assert causes(alice.events(game)) == [(True, "timed_out")]


def test_the_day_closing(alice, clock):
    game = alice.attempt()
    clock.shift(dt.timedelta(days=2))
    assert causes(alice.events(game))[-1] == (True, "day_closed")
