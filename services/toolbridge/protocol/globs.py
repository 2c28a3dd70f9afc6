"""Globs that say what is allowed, in which a typo must not allow more."""

import re
from collections.abc import Iterable
from fnmatch import fnmatchcase

MAX_GLOB_LENGTH = 256
_SET = re.compile(r"\[!?+([^^][^\]]*+)\]", re.DOTALL)
_RANGE = re.compile(r"(.)-(.)", re.DOTALL)


def matches_any(text: str, globs: Iterable[str]) -> bool:
    return any(fnmatchcase(text, glob) for glob in globs)


def check_globs(globs: Iterable[str]) -> None:
    """Raises `ValueError` for a glob that fnmatch would read otherwise than it was meant.

    To fnmatch, `[^a]` is a set that holds `a`, and `[!z-a]` is any character.
    """
    for glob in globs:
        if len(glob) > MAX_GLOB_LENGTH:
            raise ValueError(f"a glob may have {MAX_GLOB_LENGTH} characters")
        ranges = [ends for members in _SET.findall(glob) for ends in _RANGE.findall(members)]
        if glob != glob.strip() or "[" in _SET.sub("", glob) or any(a > b for a, b in ranges):
            advice = "Write a set as [a-c] or [!a-c], and no space at an end"
            raise ValueError(f"the glob {glob!r} is malformed. {advice}")
