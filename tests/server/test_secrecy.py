"""Nothing that a seat or a watcher can fetch holds a die that they may not see."""

import pytest

from games.engine.dice import Seed
from games.engine.presets import PRESETS
from tests.support.clients import ok, on_turn

# Every key of an answer that may hold a list of small numbers, and so could hold dice.
DICE_KEYS = {"dice", "positions"}
PUBLIC_LISTS = {"shown", "faces", "points", "lives"}


def number_lists(value, key=None):
    """Each list of numbers in an answer, with its key. A reveal's dice are public."""
    if isinstance(value, dict) and value.get("type") != "reveal":
        for inner_key, inner in value.items():
            yield from number_lists(inner, inner_key)
    elif isinstance(value, list) and value and isinstance(value[0], int):
        yield key, value
    elif isinstance(value, list):
        for inner in value:
            yield from number_lists(inner, key)


def entitled(seat, log, rules, seed):
    """The lists that a seat may see, by `seq`, worked out from the published log and seed."""
    full, counters, may_see = rules.get("dice", 5), rules.get("life_counters"), {}
    lives = counters or full
    for event in log:
        if event["type"] == "reveal" and "dice" in rules and seat is not None:
            lives += (event["gainer"] == seat) - event["losses"][seat]
        elif event["type"] == "round_started" and seat is not None:
            dealt = rules["game"] != "one_set" or event["opener"] == seat
            count = (full if counters and lives else lives) if dealt else 0
            may_see[event["seq"]] = [list(seed.roll(event["round"], seat, 0, range(count)))]
        elif event.get("seat", -1) == seat:
            may_see[event["seq"]] = [event.get(key) for key in DICE_KEYS]
    return may_see


@pytest.mark.parametrize("preset", PRESETS)
def test_every_seat_and_a_watcher_see_only_their_own_dice(pair, rng, preset):
    here, there = pair.servers
    duel = preset == "poker-duel"
    players = [here.player(), there.player()]
    shorter = {"poker-duel": "counters", "one-set": "counters", "zhai": "life_counters"}
    lives = {shorter[preset]: 2} if preset in shorter else {"dice": 3}
    game = players[0].create(
        preset=preset, rules=lives, open_seats=1, bots=[] if duel else ["easy"]
    )
    game = players[1].join(game)
    invite, own = f"/invites/{game['invite']['code']}", f"/games/{game['id']}"

    fetched = []
    while game["status"] == "playing":
        for player in players:
            seat = player.game(game)["you"]["seat"]
            for path in (f"{own}/events", "/games", f"{own}/hint", f"{own}/review"):
                fetched.append((seat, game["version"], player.get(path)))
            fetched.append((None, game["version"], player.get(f"{invite}/events")))
        fetched.append((None, game["version"], there.visitor.get(invite)))
        mover, view = on_turn(players, game)
        game = mover.move(view, rng)["game"]

    log, seed = ok(here.visitor.get(f"{invite}/events"))["events"], game["fairness"]["seed"]
    own_dice_seen = 0
    for seat, version, response in fetched:
        assert seed not in response.text
        may_see = entitled(seat, log[:version], game["rules"], Seed(bytes.fromhex(seed)))
        answer = response.json()
        latest = next((lists for lists in reversed(may_see.values()) if any(lists)), [])
        parts = [(event, may_see.get(event["seq"], [])) for event in answer.pop("events", [])]
        for part, allowed in [*parts, (answer, latest)]:
            for key, numbers in number_lists(part):
                assert key in PUBLIC_LISTS or (key in DICE_KEYS and numbers in allowed)
                own_dice_seen += key == "dice"
    assert own_dice_seen
