import pytest

from tests.pairing.support import pairing_backend


@pytest.fixture(scope="package")
def paired_backend(tmp_path_factory):
    with pairing_backend(tmp_path_factory.mktemp("pairing")) as running:
        yield running


@pytest.fixture
def backend(paired_backend):
    return paired_backend
