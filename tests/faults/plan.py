"""What a run's calls are. Each follows from its key, and the key from the seed."""

import random
from dataclasses import dataclass

USERS = ["mia", "noah", "lena", "omar"]  # they fall on all three primaries of a Cluster
INSTALLS = ["phone", "laptop"]  # a phone's workers are on WebSocket, a laptop's on Redis
STRAY = "tablet"  # an install for which no call is meant
TIMEOUT = 12

_BY_KEY = {"type": "object", "properties": {"key": {"type": "string"}}, "required": ["key"]}
CATALOG = [
    {"name": "charge", "parameters": _BY_KEY},
    {"name": "look", "parameters": _BY_KEY, "idempotent": True, "lease": 1},
    {"name": "share", "parameters": _BY_KEY, "consent": {"message": "Share it?"}},
]


@dataclass
class Plan:
    user: str
    install: str | None
    tool: str
    timeout: float
    seconds: float  # how long the tool takes
    answer: str | None  # the person's, if they are asked and do answer
    cancel_after: float | None
    is_meddled_with: bool
    room: int  # a producer's conversation with the user


def plan_of(key):
    dice = random.Random(key)
    tool = dice.choice(["charge"] * 6 + ["look"] * 2 + ["share"] * 2)
    answer = dice.choice(["allow_once"] * 4 + ["deny", None])
    # Short deadlines and cancellations are there to race with claims and results.
    is_hurried = dice.random() < 0.08 or (tool == "share" and not answer)
    return Plan(
        user=dice.choice(USERS),
        install=dice.choice([*INSTALLS, *INSTALLS, None]),
        tool=tool,
        timeout=dice.uniform(0.005, 0.3) if is_hurried else TIMEOUT,
        seconds=dice.uniform(0, 0.4) if dice.random() < 0.15 else 0,
        answer=answer,
        cancel_after=dice.uniform(0, 0.05) if dice.random() < 0.05 else None,
        is_meddled_with=dice.random() < 0.1,
        room=dice.randrange(50),
    )
