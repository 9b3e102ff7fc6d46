import datetime as dt

from django.db import connection

from games.services.play import restoring
from tests.support.clients import ok, on_turn, types


def test_every_unfinished_game_among_people_ends_as_it_stands(alice, bob, carol, clock):
    solo, daily = alice.create(), alice.attempt()
    waiting, queued = alice.create(open_seats=2), carol.match(seats=3)
    friends = bob.join(alice.create(open_seats=1, turn_seconds=30))
    over = bob.resign(bob.join(alice.create(open_seats=1)))
    clock.shift(dt.timedelta(hours=1))

    assert restoring.end_live_games() == 3
    for player, game in ((alice, waiting), (carol, queued), (alice, friends)):
        assert types(player.events(game, after=game["version"])) == ["game_finished"]
    for game in (solo, daily, over):
        assert alice.game(game)["version"] == game["version"]
    assert restoring.end_live_games() == 0


def test_a_match_moves_no_rating_though_one_player_was_ahead(alice, bob, clock):
    _, game = (player.match(seats=2) for player in (alice, bob))
    while game["round"]["number"] < 3:
        player, view = on_turn([alice, bob], game)
        game = player.move(view)["game"]
    before = [ok(player.get("/players/me"))["rating"] for player in (alice, bob)]

    restoring.end_live_games()
    game = alice.game(game)
    assert (game["status"], game["winner"]) == ("finished", None)
    assert [seat["rating_change"] for seat in game["seats"]] == [0, 0]
    assert {seat["rating_cause"] for seat in game["seats"]} == {"called_off"}
    assert [ok(player.get("/players/me"))["rating"] for player in (alice, bob)] == before


def test_a_damaged_game_keeps_no_other_open(alice):
    damaged, sound = (alice.create(open_seats=1) for _ in range(2))
    with connection.cursor() as cursor:
        damage = "UPDATE games_game SET rules = '{' WHERE id = %s"
        cursor.execute(damage, [damaged["id"].replace("-", "")])
    assert restoring.end_live_games() == 1
    assert alice.game(sound)["status"] == "finished"
