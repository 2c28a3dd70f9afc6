"""What a run's calls are. Each follows from its key, and the key from the seed."""

import random
from dataclasses import dataclass

from tests.faults import files
from tests.faults.streams import SUFFIX
from toolbridge.protocol.limits import KIB, Limits

USERS = ["mia", "noah", "lena", "omar"]  # they fall on all three primaries of a Cluster
# A phone's workers are on WebSocket, a laptop's on Redis, and a tab's use the TypeScript SDK.
INSTALLS = ["phone", "laptop", "tab"]
TAKE_EARLY_CLAIMS = ["phone", "tab"]
STRAY = "tablet"  # an install for which no call is meant
TIMEOUT = 12
_TARGETS = ["phone"] * 18 + ["laptop"] * 18 + ["tab"] * 2 + [None] * 2
# Paddings that bring a payload to within a few hundred bytes of its limit.
MOST_ARGUMENTS, MOST_OUTPUT = Limits().max_arguments_bytes - 200, Limits().max_result_bytes - 200

_BY_KEY = {"type": "object", "properties": {"key": {"type": "string"}}, "required": ["key"]}
CATALOG = [
    {"name": "charge", "parameters": _BY_KEY},
    {"name": "look", "parameters": _BY_KEY, "idempotent": True, "lease": 1},
    {"name": "share", "parameters": _BY_KEY, "consent": {"message": "Share it?"}},
]
CATALOG += [
    {**tool, "name": tool["name"] + suffix} for tool in CATALOG for suffix in (SUFFIX, files.SUFFIX)
]


@dataclass
class Plan:
    key: str
    user: str
    install: str | None
    tool: str
    timeout: float
    seconds: float  # how long the tool takes
    answer: str | None  # the person's, if they are asked and do answer
    cancel_after: float | None
    is_meddled_with: bool
    room: int  # a producer's conversation with the user
    padding: int  # bytes added to the arguments
    output_padding: int
    chunks: int  # with any, the tool's streaming twin is called
    file_bytes: int  # of its input; with any, the tool's twin for files is called

    @property
    def twin(self):
        return self.tool + (SUFFIX if self.chunks else files.SUFFIX if self.file_bytes else "")

    @property
    def arguments(self):
        """A device learns from them what to do."""
        given = {"seconds": self.seconds, "answer": self.tool == "share" and self.answer}
        given |= {"padding": "x" * self.padding, "output_padding": self.output_padding}
        given["chunks"] = self.chunks
        return {"key": self.key} | {name: value for name, value in given.items() if value}


def plan_of(key):
    dice = random.Random(key)
    tool = dice.choice(["charge"] * 6 + ["look"] * 2 + ["share"] * 2)
    answer = dice.choice(["allow_once"] * 4 + ["deny", None])
    # Short deadlines and cancellations are there to race with claims and results.
    is_hurried = dice.random() < 0.08 or (tool == "share" and not answer)
    number = int(key.rpartition("-")[2])
    is_at_limits = number % 20_000 == 100
    # Producers on the bus and turns read no streams.
    streams = key.startswith(("http", "redis")) and dice.random() < 0.08
    # Files go through a backend, which the agent and the workers on Redis do not have.
    has_files = key.startswith("http") and not streams and number % 12 == 5
    return Plan(
        key=key,
        user=dice.choice(USERS),
        install=dice.choice(["phone", "phone", "tab"] if has_files else _TARGETS),
        tool=tool,
        timeout=dice.uniform(0.005, 0.3) if is_hurried else TIMEOUT,
        seconds=dice.uniform(0, 0.4) if dice.random() < 0.15 or streams else 0,
        answer=answer,
        cancel_after=dice.uniform(0, 0.05) if dice.random() < 0.05 else None,
        is_meddled_with=dice.random() < 0.1,
        room=dice.randrange(50),
        padding=MOST_ARGUMENTS if is_at_limits else _some_bytes(dice, MOST_ARGUMENTS),
        output_padding=MOST_OUTPUT if is_at_limits else _some_bytes(dice, 1024 * KIB),
        chunks=int(2000 ** dice.random()) if streams else 0,
        file_bytes=int(KIB * 6000 ** dice.random()) if has_files else 0,
    )


def _some_bytes(dice, most):
    """One payload in 250 is padded, and each doubling from 1 KiB is as likely."""
    return int(KIB * (most / KIB) ** dice.random()) if dice.random() < 0.004 else 0
