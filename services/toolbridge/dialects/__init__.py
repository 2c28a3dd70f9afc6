"""Other products' wire formats, translated at the edge.

A dialect is a module here with `mount(site) -> list[BaseRoute]`. It may also add reactions and
chores to `site.backend`, and it reads its own TOOLBRIDGE_* settings.
"""

from importlib import import_module

from starlette.routing import BaseRoute

from toolbridge.protocol.errors import SetupError
from toolbridge.web.site import Site

DIALECTS = ("ag-ui", "mcp", "mekik", "omnia", "stream-chat")


def mount_dialect(name: str, site: Site) -> list[BaseRoute]:
    if name not in DIALECTS:
        raise SetupError(f"There is no dialect {name!r}. --dialects takes: {', '.join(DIALECTS)}.")
    try:
        module = import_module(f"{__name__}.{name.replace('-', '_')}")
    except ModuleNotFoundError as error:
        raise SetupError(
            f"The {name} dialect needs the package {error.name}. "
            f"Install toolbridge with its [{name}] extra."
        ) from None
    return list(module.mount(site))
