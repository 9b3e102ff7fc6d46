import pytest

from tests.support.deployment import Deployment


@pytest.fixture(scope="module")
def pair(tmp_path_factory, postgres, migrated_postgres):
    """Two server processes on one PostgreSQL. No match starts by itself, however slow they are."""
    folder, url = tmp_path_factory.mktemp("pair"), postgres.new_database(like=migrated_postgres)
    with Deployment(folder, DATABASE_URL=url, LIARSDICE_MATCH_WAIT="600") as deployment:
        deployment.servers = [server.ready() for server in [deployment.launch() for _ in range(2)]]
        yield deployment
