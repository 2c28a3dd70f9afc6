"""What a test does when a program that it needs is not installed."""

import os
import shutil

import pytest

from tests.support.processes import ROOT

SEARCH_PATH = f"{os.environ['PATH']}:/usr/sbin"


def missing(advice):
    """A developer's machine may lack it, and the run ends with the advice. CI may not."""
    if os.environ.get("CI", "").lower() == "true":
        pytest.fail(advice, pytrace=False)
    pytest.skip(advice)


def program(name, package=None):
    return shutil.which(name, path=SEARCH_PATH) or missing(
        f"Install {name}. On Debian it is in the package {package or name}."
    )


def node_for(folder):
    """Node, once this folder has its packages. Installing them can take longer than a test may."""
    node, installed = shutil.which("node"), ROOT / folder / "node_modules/.package-lock.json"
    if not (node and installed.exists()):
        missing(f"Install Node 20 or later, and run `npm ci` in {folder}.")
    return node
