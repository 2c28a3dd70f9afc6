"""Loads the object that MODULE:NAME names."""

import atexit
import gc
import os
import sys
import traceback
from importlib import import_module
from pathlib import Path

from toolbridge.protocol.errors import SetupError

_PACKAGE = str(Path(__file__).parents[1])


def load_object(target: str) -> object:
    """MODULE is imported from the working directory, or is the path of a .py file."""
    module_name, _, name = target.rpartition(":")
    if not module_name or not name:
        raise SetupError(
            f"{target!r} is not MODULE:NAME. For `app` in my_code.py, write my_code:app."
        )
    if not sys.flags.safe_path:
        sys.path.insert(0, os.getcwd())
    if module_name.endswith(".py") or os.sep in module_name:
        file = Path(module_name).absolute()
        sys.path.insert(0, str(file.parent))
        module_name = file.stem
    # `main` leaves objects uncollected at the end, but this code's may have files to flush.
    atexit.unregister(gc.freeze)
    gc.freeze()
    try:
        module = import_module(module_name)
    except Exception as error:
        raise SetupError(_why_not_imported(module_name, error)) from None
    if not hasattr(module, name):
        names = ", ".join(each for each in vars(module) if not each.startswith("_"))
        raise SetupError(f"The module {module_name} has no {name!r}. It has: {names or 'nothing'}.")
    return getattr(module, name)


def _why_not_imported(module_name: str, error: Exception) -> str:
    missing = error.name if isinstance(error, ModuleNotFoundError) else None
    if missing and f"{module_name}.".startswith(f"{missing}."):
        return (
            f"There is no module {module_name!r} in {os.getcwd()} or among the installed "
            "packages. Check the name, or run this from the module's folder."
        )
    own_lines = [
        f" at {frame.filename}:{frame.lineno}"
        for frame in traceback.extract_tb(error.__traceback__)
        if not frame.filename.startswith(("<", _PACKAGE, sys.prefix, sys.base_prefix))
    ]
    place, cause = own_lines[-1] if own_lines else "", str(error)
    if isinstance(error, SyntaxError):
        place, cause = f" at {error.filename}:{error.lineno}", error.msg
    fix = f"Install {missing}" if missing else "Correct it"
    return (
        f"Importing {module_name} failed{place}: {type(error).__name__}: {cause.rstrip('.')}. "
        f"{fix} and run this again."
    )
