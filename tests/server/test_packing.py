import datetime as dt

from benchmarks import crowd
from games.models import packing
from tests.support.programs import eventually

GAMES, EVENTS = 300, 20


def test_a_backlog_is_packed_whole_by_workers_that_are_killed(on_postgres, redis):
    on_postgres.env["REDIS_URL"] = redis.url
    crowd.fill(on_postgres.env["DATABASE_URL"], GAMES, events=EVENTS, packed=False)
    on_postgres.set_clock(dt.datetime.now(dt.UTC) + dt.timedelta(minutes=1))

    def packed():
        """Every game is either all rows or all pack."""
        counts = ", ".join(
            f"(SELECT count(*) FROM games_{rows})"
            for rows in ("game WHERE packed", "packedlog", "event")
        )
        ((games, packs, events),) = on_postgres.sql(f"SELECT {counts}")
        assert (packs, events) == (games, (GAMES - games) * EVENTS)
        return games

    on_postgres.start("beat")
    worker = on_postgres.start("worker")
    eventually(packed)
    worker.kill()
    assert packed() < GAMES

    on_postgres.start("worker")
    eventually(lambda: packed() == GAMES, progress=packed)
    packs = on_postgres.sql("SELECT data FROM games_packedlog")
    assert {len(packing.unpack(data)) for (data,) in packs} == {EVENTS}
