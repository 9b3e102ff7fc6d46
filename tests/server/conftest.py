import pytest

from tests.support.deployment import Deployment


@pytest.fixture(scope="module")
def pair(tmp_path_factory, postgres):
    """Two server processes on one PostgreSQL. They start together, on an unmigrated database."""
    folder, url = tmp_path_factory.mktemp("pair"), postgres.new_database()
    with Deployment(folder, DATABASE_URL=url) as deployment:
        deployment.servers = [server.ready() for server in [deployment.launch() for _ in range(2)]]
        yield deployment
