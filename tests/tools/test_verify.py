import io
import json

import pytest
from django.core.management import CommandError, call_command

from tests.support.clients import ok, play_out_together


@pytest.fixture
def verify(tmp_path):
    def run(update, encoding="utf-8"):
        (tmp_path / "game.json").write_text(json.dumps(update, indent=2), encoding, newline="\r\n")
        call_command("verify", tmp_path / "game.json", stdout=(out := io.StringIO()))
        return out.getvalue()

    return run


def finished(player, rng, preset="classic"):
    return player.events(player.play_out(player.create(preset=preset), rng))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_true_log_verifies_however_it_was_saved(alice, rng, verify, encoding):
    assert verify(finished(alice, rng), encoding).startswith("Verified")


def test_a_log_saved_with_only_floats_verifies(alice, rng, verify):
    update = finished(alice, rng)
    assert verify(json.loads(json.dumps(update), parse_int=float)) == verify(update)


def test_a_watchers_log_with_a_timeout_a_resignation_and_a_rematch(
    visitor, alice, bob, carol, rng, clock, verify
):
    game = alice.create(open_seats=2, preset="one-set", bots=["easy"])
    bob.join(game)
    carol.join(game)
    clock.shift(120)
    play_out_together([alice, carol], bob.resign(game), rng)
    ok(alice.post(f"/games/{game['id']}/rematch"), 201)
    assert verify(ok(visitor.get(f"/invites/{game['invite']['code']}/events"))).startswith(
        "Verified"
    )


@pytest.mark.parametrize(
    ("preset", "kind"),
    [
        ("classic", "round_started"),
        ("classic", "reveal"),
        ("show-and-reroll", "show"),
        ("poker-duel", "reroll"),
        ("one-set", "look"),
    ],
)
def test_the_first_changed_die_is_named(alice, rng, verify, preset, kind):
    update = finished(alice, rng, preset)
    event = next(event for event in update["events"] if event["type"] == kind)
    dice = event["hands"][0]["dice"] if kind == "reveal" else event["dice"]
    true, dice[0] = dice[0], dice[0] % 6 + 1
    named = rf"Event {event['seq']} \({kind}\): die 1 of .* is {dice[0]}, but the seed gives {true}"
    with pytest.raises(CommandError, match=named):
        verify(update)


@pytest.mark.parametrize(
    ("tamper", "complaint"),
    [
        (lambda u: u["game"]["fairness"].update(seed="00" * 32), "does not match the commitment"),
        (lambda u: u["game"]["fairness"].update(seed=None), "not published"),
        (lambda u: u["game"]["seats"][0].update(points=99), "do not lead to the result"),
        (lambda u: u["events"].pop(3), "events are missing"),
        (lambda u: u["events"][0].update(opener=5), "Event 1 should be"),
        (lambda u: u["events"][1].update(lives=[5, 4]), "Event 2 should be"),
        (lambda u: u["events"][1].update(round=1.5), "Event 2 is malformed"),
        (lambda u: u["events"][2].update(count=11), "Event 3 breaks the rules"),
        (lambda u: u["events"][1].update(dice=[7]), "Event 2 is malformed"),
        (lambda u: u.pop("game"), "not a saved answer"),
    ],
)
def test_any_other_tampering_is_caught(alice, rng, verify, tamper, complaint):
    update = finished(alice, rng)
    tamper(update)
    with pytest.raises(CommandError, match=complaint):
        verify(update)
