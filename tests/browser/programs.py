"""Finds Node and the browsers. A developer may lack them; CI may not."""

import os
import shutil

import pytest

from tests.support.processes import ROOT
from toolbridge import SetupError
from toolbridge.cli.embedded.server_binary import conda_program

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


def find_headless_chromium():
    """The same engine without the windows around it, which take half of a test's CPU time."""
    return shutil.which("chromium-headless-shell") or find_chromium()


def find_firefox():
    return next(filter(None, map(shutil.which, ("firefox-esr", "firefox"))), None) or _missing(
        "Firefox is not on PATH. On Debian, install firefox-esr."
    )


def find_geckodriver():
    """Debian has none, so it comes from conda-forge, into the cache."""
    try:
        return shutil.which("geckodriver") or str(conda_program("geckodriver"))
    except SetupError as error:
        _missing(f"geckodriver is not on PATH. {error}")


def find_webkit_driver():
    return shutil.which("WebKitWebDriver") or _missing(
        "WebKitWebDriver is not on PATH. On Debian, install webkit2gtk-driver."
    )


def find_xvfb():
    return shutil.which("Xvfb") or _missing("Xvfb is not on PATH. On Debian, install xvfb.")
