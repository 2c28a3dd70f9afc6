"""Which of the two distributions is installed, and what to install for more.

Neither is in a registry, so advice names the place that this one was installed from.
"""

import contextlib
import json
from collections.abc import Iterator
from importlib.metadata import Distribution, distributions
from urllib.parse import urlsplit

from toolbridge.protocol.errors import SetupError

FULL, SMALL = "toolbridge", "toolbridge-device"
_SMALL_FOLDER = "services/device"


class NotInstalled(SetupError, ImportError):
    """An ImportError too, so that the usual test for an optional module works."""


def installed() -> dict[str, Distribution]:
    return {name: found for name in (SMALL, FULL) for found in distributions(name=name)}


def is_small() -> bool:
    return list(installed()) == [SMALL]


def how_to_install(extra: str | None = None) -> str:
    """The commands that give the full distribution, or that add an extra."""
    present = installed()
    extras = f"[{extra}]" if extra else ""
    if is_small() and extra in present[SMALL].metadata.get_all("Provides-Extra", []):
        return f"`{_pip_install(SMALL, extras)}`"
    removal = f"`pip uninstall {' '.join(present)}`, then " if SMALL in present else ""
    return f"{removal}`{_pip_install(FULL, extras)}`"


def lacking(what: str) -> NotInstalled:
    return NotInstalled(f"{what} needs more than {SMALL} has. Run {how_to_install()}.")


@contextlib.contextmanager
def needs_full_install(what: str) -> Iterator[None]:
    """Wraps imports of the server's dependencies, to explain a failure in the small install."""
    try:
        yield
    except ModuleNotFoundError:
        if not is_small():
            raise
        raise lacking(what) from None


@contextlib.contextmanager
def needs_extra(extra: str) -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        raise NotInstalled(
            f"The package {error.name} is missing. It comes with the [{extra}] extra: "
            f"run {how_to_install(extra)}."
        ) from None


def _pip_install(name: str, extras: str) -> str:
    from urllib.request import url2pathname

    # An installer records the source in this file (PEP 610), without any password.
    records = (each.read_text("direct_url.json") for each in installed().values())
    origin = json.loads(next(records, None) or "{}")
    if vcs := origin.get("vcs_info"):
        revision = f"@{vcs['requested_revision']}" if "requested_revision" in vcs else ""
        folder = f"#subdirectory={_SMALL_FOLDER}" if name == SMALL else ""
        named = f"{name}{extras} @ " if extras else ""
        return f'pip install "{named}{vcs["vcs"]}+{origin["url"]}{revision}{folder}"'
    clone = "PATH/TO/THE/CLONE"
    if "dir_info" in origin:
        clone = url2pathname(urlsplit(origin["url"].removesuffix(f"/{_SMALL_FOLDER}")).path)
    folder = f"/{_SMALL_FOLDER}" if name == SMALL else ""
    return f'pip install "{clone}{folder}{extras}"'
