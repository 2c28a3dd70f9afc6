"""Other products' wire formats, translated at the edge.

A dialect is a package here with `mount(services) -> list[BaseRoute]`. It may also add reactions
and background tasks to `services.backend`, and it reads its own TOOLBRIDGE_* settings. Its
`check()`, if it has one, raises for settings or packages that are missing.
"""

from importlib import import_module
from types import ModuleType

from starlette.routing import BaseRoute

from toolbridge.protocol.errors import SetupError
from toolbridge.runtime.installation import needs_extra
from toolbridge.web.services import Services

DIALECTS = ("ag-ui", "mcp", "mekik", "omnia", "stream-chat")


def check_dialect(name: str) -> None:
    """Raise `SetupError` now for what would stop `mount`, before a backend replaces the policy."""
    if check := getattr(_module_of(name), "check", None):
        check()


def mount_dialect(name: str, services: Services) -> list[BaseRoute]:
    return list(_module_of(name).mount(services))


def _module_of(name: str) -> ModuleType:
    if name not in DIALECTS:
        raise SetupError(f"There is no dialect {name!r}. --dialects takes: {', '.join(DIALECTS)}.")
    with needs_extra(name):
        return import_module(f"{__name__}.{name.replace('-', '_')}")
