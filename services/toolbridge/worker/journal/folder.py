"""Where an install's journal lives."""

import os
import sys
from hashlib import blake2b
from pathlib import Path
from urllib.parse import urlsplit

from toolbridge.protocol.payloads import encode


def default_state_dir(url: str) -> Path:
    """One folder per server, so that one deployment's results are never sent to another."""
    if sys.platform == "win32":
        usual = Path.home() / "AppData" / "Local"
    elif sys.platform == "darwin":
        usual = Path.home() / "Library" / "Application Support"
    else:
        usual = Path.home() / ".local" / "state"
    parts = urlsplit(url)
    server = _digest(parts.netloc.rpartition("@")[2], parts.path.rstrip("/"))
    return Path(os.environ.get("XDG_STATE_HOME") or usual) / "toolbridge" / server


def folder_of(state_dir: Path, user_id: str, install_id: str) -> Path:
    return state_dir / f"install-{_digest(user_id, install_id)}"


def _digest(*parts: str) -> str:
    return blake2b(encode(parts), digest_size=12).hexdigest()
