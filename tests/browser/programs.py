"""Finds Node and the browsers. A developer may lack them; CI may not."""

import shutil

from tests.support.missing import missing, node_for
from tests.support.processes import ROOT
from toolbridge import SetupError
from toolbridge.cli.embedded.server_binary import conda_program

PACKAGE = ROOT / "services" / "browser"


def find_node():
    return node_for("services/browser")


def find_chromium():
    names = ("chromium", "chromium-browser", "google-chrome")
    return next(filter(None, map(shutil.which, names)), None) or missing(
        "Install Chromium. On Debian it is in the package chromium."
    )


def find_headless_chromium():
    """The same engine without the windows around it, which take half of a test's CPU time."""
    return shutil.which("chromium-headless-shell") or find_chromium()


def find_firefox():
    return next(filter(None, map(shutil.which, ("firefox-esr", "firefox"))), None) or missing(
        "Firefox is not on PATH. On Debian, install firefox-esr."
    )


def find_geckodriver():
    """Debian has none, so it comes from conda-forge, into the cache."""
    try:
        return shutil.which("geckodriver") or str(conda_program("geckodriver"))
    except SetupError as error:
        missing(f"geckodriver is not on PATH. {error}")


def find_webkit_driver():
    return shutil.which("WebKitWebDriver") or missing(
        "WebKitWebDriver is not on PATH. On Debian, install webkit2gtk-driver."
    )


def find_xvfb():
    return shutil.which("Xvfb") or missing("Xvfb is not on PATH. On Debian, install xvfb.")
