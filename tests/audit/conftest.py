"""One PostgreSQL for all these tests, and an empty database of each kind."""

import pytest

from tests.support.postgres import PostgresServer


@pytest.fixture(scope="package")
def postgres():
    with PostgresServer() as server:
        yield server


@pytest.fixture(params=["sqlite", "postgresql"])
def url(request, tmp_path):
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path}/audit.sqlite"
    return request.getfixturevalue("postgres").new_database()
