"""The first release's own code, taken from the repository's history, to run beside today's."""

import compileall
import io
import subprocess
import tarfile
from pathlib import Path

from tests.support.missing import missing, program
from tests.support.processes import ROOT

COMMIT = "1e513cd"


def unpack_from_release(path, folder):
    """Puts one of the release's folders under `folder`, and returns where it is."""
    archive = subprocess.run(
        [program("git"), "archive", COMMIT, path], cwd=ROOT, capture_output=True, check=False
    )
    if archive.returncode:
        missing(f"The first release is commit {COMMIT}. Run `git fetch --unshallow` in a clone.")
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        files.extractall(folder, filter="data")
    return Path(folder) / path


def unpack_release(folder):
    """Returns the PYTHONPATH under which `toolbridge` is the release's."""
    services = unpack_from_release("services", folder)
    # Otherwise, under PYTHONDONTWRITEBYTECODE, every process would compile it again.
    compileall.compile_dir(services / "toolbridge", quiet=1)
    return services
