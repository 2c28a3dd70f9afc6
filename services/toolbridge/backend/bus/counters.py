"""What this backend has taken off the bus."""

from prometheus_client import Counter

from toolbridge.protocol.events import EVENT_TYPES

# Types that toolbridge does not use share one label, because producers choose their names.
_OTHER_TYPE = "other"

_EVENTS = Counter(
    "toolbridge_bus_events", "Events taken off the bus.", labelnames=("type", "outcome")
)
_BY_LABELS = {
    (event_type, outcome): _EVENTS.labels(event_type, outcome)
    for event_type in EVENT_TYPES.values()
    for outcome in ("handled", "refused", "retried")
} | {
    (_OTHER_TYPE, outcome): _EVENTS.labels(_OTHER_TYPE, outcome)
    for outcome in ("skipped", "refused", "retried")
}
REDELIVERIES = Counter("toolbridge_bus_redeliveries", "Pending entries that were read again.")
DEAD_LETTERS = Counter("toolbridge_bus_dead_letters", "Entries refused.", labelnames=("code",))

# An alert on an increase misses a series whose first sample is already above 0.
for _code in (
    "ambiguous_target",
    "bad_request",
    "call_ended",
    "internal",
    "invalid_arguments",
    "key_reused",
    "no_target",
    "not_claimed",
    "quota_exceeded",
    "result_gone",
    "too_large",
    "too_many_calls",
    "unknown_call",
    "unknown_tool",
    "wrong_install",
):
    DEAD_LETTERS.labels(_code)


def count_event(event: object, outcome: str) -> None:
    _BY_LABELS[EVENT_TYPES.get(type(event), _OTHER_TYPE), outcome].inc()
