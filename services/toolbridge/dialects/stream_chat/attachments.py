"""A message's attachments, kept within Stream's limits without dropping an open step."""

from collections.abc import Collection, Iterable

from msgspec import UNSET, Raw
from msgspec.structs import replace

from toolbridge.dialects.stream_chat.wire import Step, size_of
from toolbridge.protocol.payloads import read_as

MAX_ATTACHMENTS = 30
MAX_BYTES = 4800  # under Stream's 5 KB, which it measures on JSON of its own

# An open step grows as it is allowed, claimed and announced again; more if it gains its install.
_GROWTH, _GROWTH_BY_INSTALL = 56, 160
# What finished steps give up, in this order and oldest first, before they go altogether.
_SPARED = (
    {"arguments": UNSET, "started_at": None, "finished_at": None},
    {"approval": None},
    {"summary": None},
)


class Attachments:
    """Our steps among whatever else the message has, which is passed on as it came."""

    def __init__(self, stored: Iterable[Raw], call_ids: Collection[str]) -> None:
        self.items: list[Raw | Step] = [_step_in(each, call_ids) or each for each in stored]

    @property
    def steps(self) -> dict[str, Step]:
        return {each.id: each for each in self.items if isinstance(each, Step)}

    def put(self, step: Step) -> None:
        if earlier := self.steps.get(step.id):
            self.items[self.items.index(earlier)] = step
        else:
            self.items.append(step)

    def has_room_for(self, step: Step, *, once_others_end: bool = False) -> bool:
        """Whether an open step fits beside all that cannot be shed."""
        others = [each for each in self.items if not isinstance(each, Step)]
        staying = [each for each in self.steps.values() if not (once_others_end or each.is_final)]
        steps = [*staying, step]
        growth = sum(
            _GROWTH + (0 if each.target_client_id else _GROWTH_BY_INSTALL) for each in steps
        )
        return _fit([*others, *steps], growth)

    def shed(self) -> list[str]:
        """Make it all fit. Returns the ids of the finished steps that had to go."""
        finished = [step.id for step in self.steps.values() if step.is_final]
        dropped = finished[: max(0, len(self.items) - MAX_ATTACHMENTS)]
        for step_id in dropped:
            self.items.remove(self.steps[step_id])
        for spared in (*_SPARED, None):
            for step_id in finished[len(dropped) :]:
                if _fit(self.items):
                    return dropped
                if spared:
                    self.put(replace(self.steps[step_id], **spared))
                else:
                    self.items.remove(self.steps[step_id])
                    dropped.append(step_id)
        return dropped


def _fit(items: list[Raw | Step], growth: int = 0) -> bool:
    return len(items) <= MAX_ATTACHMENTS and size_of(items) + growth <= MAX_BYTES


def _step_in(attachment: Raw, call_ids: Collection[str]) -> Step | None:
    step = read_as(attachment, Step)
    return step if step and step.id in call_ids else None
