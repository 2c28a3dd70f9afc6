"""A message's attachments, kept within Stream's limits without dropping an open step."""

from collections.abc import Collection, Iterable, Mapping

from msgspec import UNSET, Raw
from msgspec.structs import replace

from toolbridge.dialects.stream_chat.wire import PART_PREFIX, PartStep, Step, size_of
from toolbridge.protocol.payloads import read_as

MAX_ATTACHMENTS = 30
MAX_BYTES = 4800  # under Stream's 5 KB, which it measures on JSON of its own

# An open step grows as it is allowed, claimed and announced again; more if it gains its install.
_GROWTH, _GROWTH_BY_INSTALL = 56, 160
# The fields dropped from steps, in this order and oldest step first, before whole steps are.
_SPARED: tuple[dict[str, object], ...] = (
    {"preview": None},
    {"arguments": UNSET, "started_at": None, "finished_at": None},
    {"approval": None},
    {"summary": None},
)


_Item = Raw | Step | PartStep


class Attachments:
    """A message's attachments: our steps, and any others, which are passed on unchanged."""

    def __init__(self, stored: Iterable[Raw], call_ids: Collection[str], *, is_ours: bool) -> None:
        self.items: list[_Item] = [
            _step_in(each, call_ids) or (_part_in(each) if is_ours else None) or each
            for each in stored
        ]

    @property
    def steps(self) -> dict[str, Step]:
        return {each.id: each for each in self.items if isinstance(each, Step)}

    def put(self, step: Step) -> None:
        if earlier := self.steps.get(step.id):
            self.items[self.items.index(earlier)] = step
        else:
            self.items.append(step)

    def show_parts(self, parts: Mapping[int, PartStep], placed: int) -> None:
        """Add or update parts' steps.

        Those numbered up to `placed` were added before, and do not come back once dropped.
        """
        by_id, kept = {part.id: part for part in parts.values()}, list[_Item]()
        for each in self.items:
            if not isinstance(each, PartStep):
                kept.append(each)
            elif each.id in by_id:  # or its turn has started again
                kept.append(by_id.pop(each.id))
        new = [part for number, part in parts.items() if number > placed and part.id in by_id]
        self.items = [*kept, *new[-MAX_ATTACHMENTS:]]

    def has_room_for(self, step: Step, *, once_others_end: bool = False) -> bool:
        """Whether an open step fits beside all that cannot be shed."""
        others = [each for each in self.items if isinstance(each, Raw)]
        staying = [each for each in self.steps.values() if not (once_others_end or each.is_final)]
        steps = [*staying, step]
        growth = sum(
            _GROWTH + (0 if each.target_client_id else _GROWTH_BY_INSTALL) for each in steps
        )
        return _fit([*others, *steps], growth)

    def shed(self) -> list[str]:
        """Shorten or drop steps until all fits. Returns the ids of the dropped steps."""
        ours = [each for each in self.items if not isinstance(each, Raw)]
        # Nobody waits on a part's step, so even an open one goes in the end.
        sheddable = [each for each in ours if each.is_final]
        sheddable += [each for each in ours if isinstance(each, PartStep) and not each.is_final]
        dropped: list[str] = []

        def drop_oldest() -> None:
            self.items.remove(oldest := sheddable.pop(0))
            dropped.append(oldest.id)

        while sheddable and len(self.items) > MAX_ATTACHMENTS:
            drop_oldest()
        for spared in _SPARED:
            for at, step in enumerate(sheddable):
                if _fit(self.items):
                    return dropped
                own = {name: value for name, value in spared.items() if hasattr(step, name)}
                sheddable[at] = self.items[self.items.index(step)] = replace(step, **own)
        while sheddable and not _fit(self.items):
            drop_oldest()
        return dropped


def _fit(items: list[_Item], growth: int = 0) -> bool:
    return len(items) <= MAX_ATTACHMENTS and size_of(items) + growth <= MAX_BYTES


def _step_in(attachment: Raw, call_ids: Collection[str]) -> Step | None:
    step = read_as(attachment, Step)
    return step if step and step.id in call_ids else None


def _part_in(attachment: Raw) -> PartStep | None:
    part = read_as(attachment, PartStep)
    return part if part and part.id.startswith(PART_PREFIX) else None
