from tests.support.clients import lasting, ok


def test_a_dump_of_a_running_server_restores_and_plays_on(on_postgres, postgres, midday):
    on_postgres.env |= midday
    alice = on_postgres.serve().player()
    alice.play_out(alice.attempt())
    game = alice.move(alice.create(bots=["sharp"] * 3))["game"]
    board = ok(alice.get("/daily/today/leaderboard"))

    copy = postgres.restore(postgres.dump(on_postgres.env["DATABASE_URL"]))
    on_postgres.run("restored", DATABASE_URL=copy).check_returncode()

    alice = alice.at(on_postgres.serve(DATABASE_URL=copy))
    assert lasting(alice.game(game)) == lasting(game)
    assert ok(alice.get("/daily/today/leaderboard")) == board
    assert alice.play_out(game)["status"] == "finished"
