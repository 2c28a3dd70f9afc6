import pytest

from tests.files.support import Client, file_backend
from tests.support.backend import forget_turns


@pytest.fixture(scope="package")
def folder_backend(tmp_path_factory):
    with file_backend(tmp_path_factory.mktemp("files")) as running:
        yield running


@pytest.fixture
def backend(folder_backend):
    forget_turns(folder_backend.redis)
    return folder_backend


@pytest.fixture
def key(backend):
    return Client(backend)
