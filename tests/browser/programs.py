"""Finds Node and Chromium. A developer may lack them; CI may not."""

import os
import shutil

import pytest

from tests.support.processes import ROOT

PACKAGE = ROOT / "services" / "browser"


def _missing(reason):
    if os.environ.get("CI", "").lower() == "true":
        pytest.fail(reason, pytrace=False)
    pytest.skip(reason)


def find_node():
    node = shutil.which("node") or _missing("Node 20 or later is not on PATH.")
    if not (PACKAGE / "node_modules" / "playwright-core").is_dir():
        _missing("Run `npm ci` in services/browser first.")
    return node


def find_chromium():
    names = ("chromium", "chromium-browser", "google-chrome")
    return next(filter(None, map(shutil.which, names)), None) or _missing(
        "Chromium is not on PATH."
    )
