"""Rewrites the snapshot of the public surface."""

import argparse
import sys

import structlog

from tests.compatibility.surface.snapshot import COMMAND, PARTS, differences, file_of, recorded

parser = argparse.ArgumentParser(COMMAND, description=__doc__)
parser.add_argument("--force", action="store_true", help="also record removals and changes")
is_forced = parser.parse_args().force
structlog.configure(logger_factory=structlog.ReturnLoggerFactory())  # no logs among the report

today = {part: set(facts()) for part, facts in PARTS.items()}
breaks = [differences(recorded(part), now) for part, now in today.items() if recorded(part) - now]
if breaks and not is_forced:
    sys.exit("\n".join([*breaks, "Nothing was recorded. If no program can break by it: --force."]))
for part, now in today.items():
    then = recorded(part)
    file_of(part).write_text("".join(f"{fact}\n" for fact in sorted(now)), "utf-8")
    print(f"{part}: {len(now)} facts, {len(now - then)} added, {len(then - now)} removed")
