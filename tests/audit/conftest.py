"""One PostgreSQL for all these tests, and an empty database of each kind."""

import pytest

from tests.deploy.programs import missing
from tests.support.postgres import PostgresServer, find_postgres


@pytest.fixture(scope="session")
def postgres():
    if not find_postgres():
        missing("PostgreSQL is not installed: apt-get install postgresql")
    with PostgresServer() as server:
        yield server


@pytest.fixture(params=["sqlite", "postgresql"])
def url(request, tmp_path):
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path}/audit.sqlite"
    return request.getfixturevalue("postgres").new_database()
