"""What the shared code needs to know of a framework's messages."""

from collections.abc import Sequence
from typing import Any, NamedTuple, Protocol, TypeVar

from toolbridge.agent.observations import Observation
from toolbridge.protocol.calls import Call

M = TypeVar("M")


class Asked(NamedTuple):
    """A tool call under the model's own id, which may repeat. `arguments` may be JSON text."""

    id: str
    name: str
    arguments: Any


class Said(NamedTuple):
    """Any message but a tool's result. `text` is what the model wrote for the person."""

    text: str = ""
    calls: Sequence[Asked] = ()
    belongs_to_next: bool = False  # as reasoning does, where it is a message of its own


class Returned(NamedTuple):
    """A tool's result."""

    id: str
    text: str
    is_error: bool
    is_only_text: bool


class Format(Protocol[M]):
    name: str  # stored with a record, so that no other adapter reads it

    def from_person(self, id: str, said: Observation) -> M: ...

    def from_model(self, id: str, text: str) -> M: ...

    def call(self, id: str, name: str, call: Call) -> M: ...

    def result(self, id: str, call_id: str, name: str, outcome: Observation) -> M: ...

    def read(self, message: M) -> Said | Returned: ...

    def dump(self, message: M) -> Any: ...

    def load(self, dumped: Any) -> M: ...
