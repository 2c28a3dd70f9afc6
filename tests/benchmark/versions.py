"""The two versions of toolbridge that a stage can run: this checkout, and the first release."""

import atexit
import compileall
import functools
import shutil
import subprocess
import sys
import tempfile

from tests.support.processes import ROOT, clean_environment
from tests.support.release import unpack_release

TODAY = "toolbridge"
RELEASE = "release"
BOTH = (TODAY, RELEASE)


@functools.cache
def environment(version):
    """The variables under which a process runs this version, from cached bytecode."""
    if version == RELEASE:
        folder = tempfile.mkdtemp()
        atexit.register(shutil.rmtree, folder)
        services = unpack_release(folder)
    else:
        services = ROOT / "services"
        compileall.compile_dir(services / "toolbridge", quiet=1)
    variables = {"PYTHONPATH": str(services)}
    command = [sys.executable, "-c", "import toolbridge; print(toolbridge.__file__)"]
    found = subprocess.check_output(command, env=clean_environment(**variables), text=True)
    assert found.startswith(str(services)), f"{version} is imported from {found}"
    return variables


def in_turn(things, round_number):
    """Every other round goes backwards, so that a drift in the host's speed favours nobody."""
    return things[::-1] if round_number % 2 else things
