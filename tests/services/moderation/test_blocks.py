import uuid

from games.models import Block, Player
from tests.support.clients import ok, refused


def test_a_blocked_player_cannot_join_your_table_until_you_relent(alice, bob):
    table = alice.create(open_seats=1)
    alice.block(bob)
    assert refused(bob.try_to_join(table)) == (403, "forbidden")
    assert alice.join(bob.create(open_seats=1))["started"]
    assert [alice.delete(f"/blocks/{bob.id}").status_code for _ in range(2)] == [204, 204]
    assert bob.join(table)["started"]


def test_blocks_are_listed_once_each_until_the_player_is_deleted(alice, bob, carol):
    for other in (bob, carol, bob):
        alice.block(other)
    first = ok(alice.get("/blocks", limit=1))
    assert first["results"] == [{"player_id": carol.id, "name": "Carol"}]
    carol.delete("/players/me")
    rest = {"results": [{"player_id": bob.id, "name": "Bob"}], "next": None}
    assert ok(alice.get(first["next"])) == ok(alice.get("/blocks")) == rest
    for other_id, status in ((carol.id, 404), (uuid.uuid4(), 404), (alice.id, 400)):
        assert alice.request("PUT", f"/blocks/{other_id}").status_code == status


def test_a_player_blocks_at_most_500(alice, bob, carol):
    others = Player.objects.bulk_create(Player(name="Pest") for _ in range(499))
    Block.objects.bulk_create(Block(player_id=alice.id, blocked=other) for other in others)
    alice.block(bob)
    alice.block(bob)
    assert refused(alice.request("PUT", f"/blocks/{carol.id}")) == (409, "too_many_blocks")
    assert len(ok(alice.get("/blocks"))["results"]) == 500


def test_to_someone_whom_its_owner_blocks_a_leagues_code_looks_replaced(alice, bob, carol):
    league = alice.found()
    alice.block(bob)
    for method, ending in (("GET", ""), ("POST", "/join")):
        blocked, unknown = (
            bob.request(method, f"/league-invites/{code}{ending}")
            for code in (league["code"], "AAAA-AAAA-AAAA")
        )
        assert (blocked.status_code, blocked.json()) == (404, unknown.json())
    assert carol.join_league(league)["members"] == 2
    alice.delete(f"/blocks/{bob.id}")
    assert bob.join_league(league)["members"] == 3


def test_a_block_puts_a_member_out_of_the_leagues_that_you_own(alice, bob, carol):
    hers, without_bob, carols = alice.found(), alice.found("Other"), carol.found()
    for member, league in ((bob, hers), (carol, hers), (alice, carols), (bob, carols)):
        member.join_league(league)
    alice.block(bob)
    assert [league["id"] for league in ok(bob.get("/leagues"))["results"]] == [carols["id"]]
    after = ok(carol.get(f"/leagues/{hers['id']}"))
    assert (after["members"], after["code"] == hers["code"]) == (2, False)
    assert ok(alice.get(f"/leagues/{without_bob['id']}")) == without_bob


def test_a_member_whom_the_leagues_heir_blocks_cannot_tell(alice, bob, carol):
    league = alice.found()
    for member in (bob, carol):
        member.join_league(league)
    bob.block(carol)
    alice.delete(f"/leagues/{league['id']}/members/{alice.id}")
    assert ok(bob.get(f"/leagues/{league['id']}"))["owner_id"] == bob.id
    assert ok(carol.get(f"/league-invites/{league['code']}"))["members"] == 2
    assert carol.join_league(league)["members"] == 2
