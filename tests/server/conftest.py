import datetime as dt

import pytest

from tests.support.deployment import Deployment


@pytest.fixture(scope="session")
def midday():
    """Settings under which no day ends during a run. Unlike `set_clock`, they leave a server's
    clock in step with PostgreSQL's.
    """
    # In these names, a plus is west of Greenwich.
    return {"LIARSDICE_DAILY_TIME_ZONE": f"Etc/GMT{dt.datetime.now(dt.UTC).hour - 12:+}"}


@pytest.fixture(scope="module")
def pair(tmp_path_factory, postgres, migrated_postgres, midday):
    """Two server processes on one PostgreSQL. No match starts by itself, however slow they are."""
    folder, url = tmp_path_factory.mktemp("pair"), postgres.new_database(like=migrated_postgres)
    with Deployment(folder, DATABASE_URL=url, LIARSDICE_MATCH_WAIT="600", **midday) as deployment:
        deployment.servers = [server.ready() for server in [deployment.launch() for _ in range(2)]]
        yield deployment
