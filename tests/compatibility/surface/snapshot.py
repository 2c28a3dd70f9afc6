"""The recorded facts, and how today's differ from them."""

from pathlib import Path

from tests.compatibility.surface import commands, python, served, typescript, wire

COMMAND = "uv run python -m tests.compatibility.surface"
PARTS = {
    "python": python.facts,
    "typescript": typescript.facts,
    "commands": commands.facts,
    "wire": wire.facts,
    "served": served.facts,
}


def file_of(part):
    return Path(__file__).parent / "recorded" / f"{part}.txt"


def recorded(part):
    path = file_of(part)
    return set(path.read_text("utf-8").splitlines()) if path.exists() else set()


def differences(then, now):
    """A report for whoever made the change; empty if there is none."""
    lines = [f"- {fact}" for fact in then - now] + [f"+ {fact}" for fact in now - then]
    if not lines:
        return ""
    advice = (
        "Removed or changed (-), though released programs rely on it. Put it back, or see "
        "docs/compatibility.md."
        if then - now
        else f"Added (+). If it is meant to stay for good, record it: {COMMAND}"
    )
    return "\n".join([advice, *sorted(lines, key=lambda line: line[2:])])
