"""Every case, by group. A group is a module here."""

from collections.abc import Iterable
from fnmatch import fnmatchcase

from toolbridge.conformance.case import Case
from toolbridge.conformance.cases import (
    cancellation,
    chunks,
    claims,
    consent,
    crashes,
    early_claims,
    files,
    links,
    refusals,
    results,
    tokens,
    unknown,
)
from toolbridge.protocol.errors import SetupError

_GROUPS = (results, claims, consent, cancellation, crashes, links, tokens, refusals, unknown)
_OPTIONAL_GROUPS = (early_claims, chunks, files)
CASES = [
    each
    for group in _GROUPS + _OPTIONAL_GROUPS
    for each in vars(group).values()
    if isinstance(each, Case)
]


def choose(only: Iterable[str] = (), skip: Iterable[str] = ()) -> list[Case]:
    """Each pattern is a case's name, a group's, or a glob. Without `only`, all are chosen."""
    wanted, unwanted = _matching(only) or _matching("*"), _matching(skip)
    if chosen := [each for each in CASES if each.name in wanted - unwanted]:
        return chosen
    raise SetupError("--skip leaves no case to run.")


def _matching(patterns: Iterable[str]) -> set[str]:
    names: set[str] = set()
    for pattern in patterns:
        found = [c.name for c in CASES if fnmatchcase(c.name, pattern)]
        found += [c.name for c in CASES if c.name.partition(".")[0] == pattern]
        if not found:
            raise SetupError(f"No case matches {pattern!r}. --list shows their names.")
        names.update(found)
    return names
