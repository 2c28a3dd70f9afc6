"""Writes the deployment's secrets before anything else starts: make_secrets.py FOLDER.

A secret given in the environment wins. Otherwise the stored one is kept, or one is generated.
Each subfolder is a volume, mounted only into the services that need it.
"""

import os
import secrets
import sys
from pathlib import Path
from urllib.parse import quote

MIN_CHARS = 32


def write(path: Path, text: str) -> None:
    draft = path.with_name(f".{path.name}")
    draft.write_text(text, "utf-8")
    draft.chmod(0o444)  # each image runs as a user of its own
    draft.replace(path)


def settle(path: Path, variable: str = "") -> str:
    given = os.environ.get(variable, "").strip()
    if given and len(given) < MIN_CHARS:
        sys.exit(
            f"{variable} has {len(given)} characters, and needs {MIN_CHARS}. "
            "Use `openssl rand -hex 32`, or unset it to have one generated."
        )
    secret = given or (path.read_text("utf-8") if path.exists() else secrets.token_hex(32))
    write(path, secret)
    return secret


def main(folder: Path) -> None:
    settle(folder / "api/api_key", "TOOLBRIDGE_API_KEY")
    settle(folder / "api/token_secret", "TOOLBRIDGE_TOKEN_SECRET")
    settle(folder / "grafana/password", "GRAFANA_PASSWORD")
    password = settle(folder / "redis/password", "REDIS_PASSWORD")

    escaped = "".join(f"\\x{byte:02x}" for byte in password.encode())
    write(folder / "redis/auth.conf", f'requirepass "{escaped}"\nmasterauth "{escaped}"\n')
    scheme, _, hosts = os.environ["REDIS_ADDRESS"].partition("://")
    write(folder / "redis/url", f"{scheme}://:{quote(password, safe='')}@{hosts}")

    # PostgreSQL reads its password only when it first starts, so this one cannot be given later.
    password = settle(folder / "audit/password")
    own = f"postgresql://toolbridge:{password}@{os.environ['POSTGRES_ADDRESS']}/toolbridge"
    write(folder / "audit/url", os.environ.get("TOOLBRIDGE_AUDIT_URL", "").strip() or own)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
