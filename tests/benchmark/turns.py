"""A whole chat turn with one tool call, and what waiting for one costs Redis."""

import contextlib
import itertools
import time

from tests.benchmark import chat, versions
from tests.benchmark.stage import Stage
from tests.benchmark.tables import median, print_table, ratio_by_round
from tests.support.processes import PATIENCE

_IDLE_SECONDS = 10
_FIGURES = {
    "per_second": ("Turns a second, 64 in flight", ",.0f"),
    "p50_ms": ("p50 ms, one in flight", ".2f"),
    "all_cpu_us": ("CPU µs per turn in all processes, 64 in flight", ",.0f"),
    "redis_cpu_us": ("Redis CPU µs per turn, 64 in flight", ",.0f"),
    "commands": ("Redis commands per turn, 64 in flight", ",.0f"),
    "commands_alone": ("Redis commands per turn, one in flight", ",.0f"),
}


def _set_up(stage):
    backend = stage.backend()
    stage.party("agent", chat.serve_agent, url=stage.redis.url)
    return stage.caller(chat.connect, url=backend.url)


def _measure(version, seconds):
    with Stage(version) as stage:
        caller = _set_up(stage)
        alone, busy = caller.measure(1, seconds / 2), caller.measure(64, seconds)
    return {**busy, "p50_ms": alone["p50_ms"], "commands_alone": alone["commands"]}


def chat_turns(options):
    samples = {version: [] for version in versions.BOTH}
    for number in range(options.rounds):
        for version in versions.in_turn(versions.BOTH, number):
            samples[version].append(_measure(version, options.seconds))
    rows = [
        [
            name,
            *(format(median(runs, figure), form) for runs in samples.values()),
            ratio_by_round(*samples.values(), figure),
        ]
        for figure, (name, form) in _FIGURES.items()
    ]
    print_table("A chat turn with one tool call", ["", "Today", "Release", "Ratio"], rows)


def _one_turn_each(stage):
    _set_up(stage).run(in_flight=chat.PEOPLE, seconds=PATIENCE, calls=chat.PEOPLE)


def idle_chat(options):
    """The four deployments are idle, so they can be watched at the same time."""
    cases = {
        "A backend": Stage.backend,
        f"A backend, an agent and {chat.PEOPLE} followers": _one_turn_each,
    }
    with contextlib.ExitStack() as stack:
        stages = {}
        for case, version in itertools.product(cases, versions.BOTH):
            stages[case, version] = stack.enter_context(Stage(version))
            cases[case](stages[case, version])
        before = {
            key: (each.cpu_seconds()["redis"], each.commands()) for key, each in stages.items()
        }
        time.sleep(_IDLE_SECONDS)

        def load(key):
            share = (stages[key].cpu_seconds()["redis"] - before[key][0]) / _IDLE_SECONDS
            commands = (stages[key].commands() - before[key][1]) / _IDLE_SECONDS
            return f"{commands:,.0f} and {share:.2%}"

        rows = [[case, *(load((case, version)) for version in versions.BOTH)] for case in cases]
    heads = ["Redis's commands a second, and its share of a core", "Today", "Release"]
    print_table("While nobody writes", heads, rows)
