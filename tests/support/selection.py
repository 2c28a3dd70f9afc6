"""Which tests `pytest` runs when it is given no path, and what it says of those that it skipped."""

from collections import Counter

import pytest

# By the start of a test's id, after `tests/`.
_LEFT_OUT = {
    "The browsers' and the AI SDK's tests need Node 20, `npm ci` in services/browser, Chromium, "
    "Firefox and WebKitGTK. Run them with `uv run pytest --slow`.": ("browser/", "ai_sdk/"),
    "The Kotlin SDK's tests need JDK 17, Maven, and `mvn verify` in services/kotlin. Run them with "
    "`uv run pytest --slow`.": ("kotlin/",),
    "The tests of faults, upgrades, installs, deployments, topologies and whole SDKs are slow. "
    "Run them with `uv run pytest --slow`; .ci/run shows what they need.": (
        "agent_conformance/",
        "adapters/test_copilotkit.py",
        "adapters/test_examples.py",
        "bystanders/",
        "cli/test_installed.py",
        "companion/test_small_install.py",
        "compatibility/",
        "deploy/",
        "docs/test_shell_examples.py",
        "faults/",
        "files/test_stores.py",
        "ledger/test_against_a_model.py",
        "sdk_conformance/",
        "topologies/",
    ),
}


def pytest_addoption(parser):
    parser.addoption(
        "--slow", action="store_true", help="run the tests that are left out otherwise"
    )


def _why_left_out(item):
    name = item.nodeid.removeprefix("tests/")
    return next((reason for reason, starts in _LEFT_OUT.items() if name.startswith(starts)), None)


def select(config, items):
    if config.option.slow:
        config.hook.pytest_deselected(items=[item for item in items if not _why_left_out(item)])
        items[:] = filter(_why_left_out, items)
    elif not config.option.file_or_dir:
        for item in items:
            if reason := _why_left_out(item):
                item.add_marker(pytest.mark.skip(reason))


def pytest_terminal_summary(terminalreporter):
    skipped = terminalreporter.stats.get("skipped", ())
    if reasons := Counter(report.longrepr[2].removeprefix("Skipped: ") for report in skipped):
        terminalreporter.section("skipped, and why")
        for reason, count in reasons.most_common():
            terminalreporter.line(f"{count:5}  {reason}")
