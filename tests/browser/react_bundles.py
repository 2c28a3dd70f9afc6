"""The programs in react/, bundled."""

import functools
import subprocess
from pathlib import Path

from tests.browser.programs import find_node

FOLDER = Path(__file__).with_name("react")


@functools.cache
def bundled(file, platform="browser"):
    command = [find_node(), FOLDER / "bundle.mjs", file, platform]
    return subprocess.run(command, stdout=subprocess.PIPE, encoding="utf-8", check=True).stdout
