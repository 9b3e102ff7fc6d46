from functools import partial

import pytest

from games.errors import Refused
from games.models import Player, RecoveryCode
from games.services.players import devices, players
from tests.support import clients
from tests.support.clients import at_once, ok, refused


def recovery_code(player):
    return ok(player.post("/players/me/recovery-code"), 201)["code"]


def recover(visitor, code):
    return visitor.post("/tokens", {"code": code})


def test_it_brings_a_player_back_any_number_of_times_and_years_later(visitor, alice, clock):
    game, code = alice.create(), recovery_code(alice)
    alice.delete("/tokens/current")
    for _ in range(3):
        clock.shift(400 * 24 * 3600)
        devices.clear_expired_codes()
        again = clients.Player(visitor.http, ok(recover(visitor, code), 201))
        assert (again.id, again.game(game)) == (alice.id, game)


def test_it_has_120_bits_and_is_stored_only_as_a_hash(alice):
    code = recovery_code(alice).replace("-", "")
    assert len(code) * 5 == 120
    assert code not in str(list(RecoveryCode.objects.values()))


def test_a_part_of_it_is_no_code(visitor, alice):
    code = recovery_code(alice)
    for part in (code[:14], code[:-1], "?"):
        assert refused(recover(visitor, part)) == (404, "not_found")


@pytest.mark.parametrize(
    ("method", "path"),
    [
        ("POST", "/players/me/recovery-code"),
        ("DELETE", "/tokens/others"),
        ("DELETE", "/players/me"),
    ],
)
def test_what_voids_it_leaves_other_players_codes(visitor, alice, bob, method, path):
    hers, his = recovery_code(alice), recovery_code(bob)
    assert alice.request(method, path).is_success
    assert refused(recover(visitor, hers)) == (404, "not_found")
    assert ok(recover(visitor, his), 201)["player"]["id"] == bob.id


def test_a_ban_holds_it_until_it_is_lifted(visitor, alice):
    code, player = recovery_code(alice), Player.objects.get(id=alice.id)
    players.set_banned(player, True)
    assert refused(recover(visitor, code)) == (403, "banned")
    players.set_banned(player, False)
    ok(recover(visitor, code), 201)


@pytest.mark.parametrize("create", [devices.create_recovery_code, devices.create_link_code])
def test_a_device_signed_out_in_mid_request_gets_no_way_back(alice, create):
    player = players.authenticate(alice.token)
    alice.delete("/tokens/current")
    with pytest.raises(Refused, match="not known"):
        create(player, alice.token)


def test_races_leave_one_code_and_no_token_from_a_voided_one(on_postgres):
    server = on_postgres.serve()
    alice = server.player()
    for _ in range(15):
        made = at_once(*[partial(recovery_code, alice)] * 3)
        (code,) = [code for code in made if recover(server.visitor, code).is_success]

        thief = partial(recover, server.visitor, code)
        answers = at_once(thief, partial(alice.delete, "/tokens/others"), thief, thief)
        assert {answer.status_code for answer in answers} <= {201, 204, 404}
        assert on_postgres.sql("SELECT count(*) FROM games_token") == [(1,)]
