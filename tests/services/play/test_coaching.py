import pytest

from games.engine.presets import PRESETS
from tests.support.clients import ok, on_turn, refused


def hint(player, game):
    return player.get(f"/games/{game['id']}/hint")


def test_a_hint_gives_the_odds_and_changes_nothing(alice, seeds):
    seeds.append(bytes(range(32)))
    game = alice.create()
    answer = ok(hint(alice, game))
    means = {row["face"]: row["mean"] for row in answer["expected"]}
    assert means[4] == pytest.approx(2 + 5 / 3)
    assert 0 < answer["chance"] <= 1
    assert (ok(hint(alice, game)), alice.game(game)) == (answer, game)


@pytest.mark.parametrize("preset", PRESETS)
def test_advice_is_legal_and_following_it_is_always_good(alice, preset):
    game, played, known, chances = alice.create(preset=preset), [], [], []
    while game["status"] == "playing":
        given = ok(hint(alice, game))
        played.append(given["advice"])
        chances.append(given["advice_chance"])
        known.append((given["why"], given["chance"], game["round"]["number"], game["you"]["dice"]))
        body = dict(played[-1])
        game = ok(alice.send(game, body.pop("move") + "s", body))["game"]

    moves = ok(alice.get(f"/games/{game['id']}/review"))["moves"]
    events = alice.events(game)["events"]
    assert [move["played"] for move in moves] == played
    assert [events[move["seq"] - 1]["type"] for move in moves] == [m["move"] for m in played]
    assert [(m["why"], m["chance"], m["round"], m["dice"]) for m in moves] == known
    assert [(move["best"], move["verdict"]) for move in moves] == [(m, "good") for m in played]
    assert [(m["played_chance"], m["best_chance"]) for m in moves] == [(c, c) for c in chances]


def test_no_hints_against_friends_or_in_a_ranked_attempt(alice, bob):
    together, ranked = bob.join(alice.create(open_seats=1)), alice.attempt()
    assert refused(hint(alice, together)) == refused(hint(alice, ranked)) == (403, "forbidden")
    alice.resign(ranked)
    assert hint(alice, alice.attempt()).status_code == 200


def test_a_hint_needs_a_running_game_and_a_review_a_finished_one(alice):
    game = alice.create()
    assert refused(alice.get(f"/games/{game['id']}/review")) == (409, "not_finished")
    assert refused(hint(alice, alice.resign(game))) == (409, "game_over")


def test_a_review_marks_an_exact_call_made_out_of_turn(alice, bob, carol):
    people = [alice, bob, carol]
    game = alice.create(preset="calza", open_seats=2, bots=[])
    bob.join(game)
    opener, game = on_turn(people, carol.join(game))
    ok(opener.send(game, "bids", {"count": 5, "face": 2}))
    [caller] = [person for person in people if person.game(game)["out_of_turn_calls"]]
    ok(caller.send(caller.game(game), "calls", {"type": "exact"}))
    for person in people[:2]:
        person.resign(game)
    [row] = ok(caller.get(f"/games/{game['id']}/review"))["moves"]
    assert (row["out_of_turn"], row["best"], row["verdict"]) == (True, row["played"], "good")
    assert 0 < row["played_chance"] < row["chance"]
