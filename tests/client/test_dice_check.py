"""The browser's own check of the dice."""

import copy
import json

import pytest
from playwright.sync_api import expect

from games.tools.verify import verify
from tests.support.clients import types

CHECK = """async (updates) => {
    const { verify, Mismatch } = await import("/static/client/js/fairness.js");
    const failed = (error) => (error instanceof Mismatch ? null : Promise.reject(error));
    return Promise.all(updates.map((u) => verify(u, u.game.fairness.commitment).catch(failed)));
}"""


def forgeries(update):
    """For each event that shows dice, the update with one of them changed."""
    for index in range(len(update["events"])):
        forged = copy.deepcopy(update)
        match forged["events"][index]:
            case {"rolls": [[*_, roll], *_]}:
                roll["die"] = roll["die"] % 6 + 1
            case {"hands": [*_, {"dice": dice}]} | {"dice": [_, *_] as dice}:
                dice[-1] = dice[-1] % 6 + 1
            case _:
                continue
        yield forged


@pytest.mark.parametrize(
    ("rules", "must_include"),
    [
        ({"dice": 3, "show_and_reroll": True, "exact_call": True}, {"show"}),
        ({"life_counters": 2, "loss": "difference"}, {"seat_out"}),
        ({"loss": "difference"}, {"seat_out"}),
        ({"game": "poker_duel"}, {"reroll"}),
        ({"game": "one_set"}, {"look", "reroll"}),
    ],
)
def test_every_die_is_checked(new_tab, ann, rng, rules, must_include):
    bots = ["normal"] * (1 if rules.get("game") == "poker_duel" else 2)
    games = (ann.play_out(ann.create(rules=rules, bots=bots), rng) for _ in range(20))
    update = next(u for u in map(ann.events, games) if must_include <= set(types(u)))
    forged = list(forgeries(update))

    tab = new_tab().visit("/#/nowhere")
    honest, *others = tab.page.evaluate(CHECK, [update, *forged])
    assert 0 < honest < verify(json.dumps(update).encode())
    assert set(others) == {None}


@pytest.mark.parametrize("preset", ["classic", "poker-duel"])
def test_a_die_that_is_seen_twice_counts_once(new_tab, ann, rng, preset):
    game = ann.play_out(ann.create(preset=preset, bots=["normal"]), rng)
    shown = 0
    for event in ann.events(game)["events"]:
        match event:
            case {"rolls": throws}:
                shown += sum(map(len, throws))
            case {"type": "round_started", "dice": dice}:
                shown, open_cups = shown + len(dice), {game["you"]["seat"]}
            case {"type": "reroll", "seat": seat, "count": count, "dice": dice}:
                shown += count if seat in open_cups else len(dice)
                open_cups.add(seat)
            case {"hands": hands}:
                shown += sum(len(hand["dice"]) for hand in hands if hand["seat"] not in open_cups)
    tab = new_tab(ann).sit(game)
    tab.press("Check the dice")
    tab.sees(f"All {shown} dice match the seed", "dialog")


def test_the_commitment_is_the_one_seen_before_the_end(new_tab, deployment, ann):
    game = ann.create()
    tab = new_tab(ann).sit(game)
    tab.settle()
    ann.resign(game)
    swap = "UPDATE games_game SET seed = %s WHERE id = %s"
    deployment.sql(swap, bytes(32), game["id"].replace("-", ""))
    tab.page.reload()
    tab.play_until("result")
    tab.press("Check the dice")
    tab.sees("The seed does not match the commitment.", "dialog")


def test_a_page_without_cryptography_says_why_it_cannot_check(new_tab, ann):
    tab = new_tab(ann)
    tab.page.add_init_script("delete Crypto.prototype.subtle")
    tab.sit(ann.resign(ann.create())).press("Check the dice")
    expect(tab.dialog).to_contain_text("only over HTTPS or on localhost")
