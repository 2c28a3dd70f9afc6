"""Tells apart the messages, or the tool calls, to which an agent gave the same id."""

import uuid
from collections import Counter
from collections.abc import Sequence


def new_id() -> str:
    return uuid.uuid4().hex


class Ids:
    """Maps an agent's ids to unique ones.

    Some models count from 0 in each answer. The first use of an id keeps it, and a later one gets a
    unique id, which the run's events show. The agent itself only ever sees its own.
    """

    def __init__(self) -> None:
        self._uses: dict[str, list[str]] = {}
        self._given: dict[str, str] = {}  # by the unique id
        self._of_this_round: set[str] = set()

    def start_round(self) -> None:
        self._of_this_round.clear()

    def new(self, given: str) -> str:
        unique = new_id() if given in self._given else given
        self._uses.setdefault(given, []).append(unique)
        self._given[unique] = given
        self._of_this_round.add(unique)
        return unique

    def latest(self, given: str) -> str:
        return self._uses.get(given, [given])[-1]

    def in_this_round(self, given: str) -> str | None:
        unique = self.latest(given)
        return unique if unique in self._of_this_round else None

    def as_given(self, unique: str) -> str:
        return self._given.get(unique, unique)

    def in_snapshot(self, ids: Sequence[str]) -> list[str]:
        """A snapshot that has an id n times means its last n uses, or all and some new ones."""
        left = Counter(ids)
        for given, count in left.items():
            while len(self._uses.get(given, ())) < count:
                self.new(given)
        unique = []
        for given in ids:
            unique.append(self._uses[given][-left[given]])
            left[given] -= 1
        return unique
