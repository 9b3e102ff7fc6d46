import subprocess

from tests.support.clients import lasting, ok


def test_a_dump_of_a_running_server_restores_and_plays_on(on_postgres, postgres):
    alice = on_postgres.serve().player()
    alice.play_out(alice.attempt())
    game = alice.move(alice.create(bots=["sharp"] * 3))["game"]
    board = ok(alice.get("/daily/today/leaderboard"))

    source, copy = on_postgres.env["DATABASE_URL"], postgres.new_database()
    dump = subprocess.check_output([postgres.bin / "pg_dump", "--format=custom", source])
    subprocess.run([postgres.bin / "pg_restore", f"--dbname={copy}"], input=dump, check=True)

    alice = alice.at(on_postgres.serve(DATABASE_URL=copy))
    assert lasting(alice.game(game)) == lasting(game)
    assert ok(alice.get("/daily/today/leaderboard")) == board
    assert alice.play_out(game)["status"] == "finished"
