"""Nothing that was released is removed or changed, and nothing becomes public by accident."""

import ast
import inspect
from importlib import import_module

import pytest
import yaml

import toolbridge
from tests.compatibility.surface import python, snapshot, typescript
from tests.compatibility.surface.spelling import Speller
from tests.support.processes import ROOT
from tests.support.release import unpack_from_release
from toolbridge import Bridge
from toolbridge.cli.main import COMMANDS
from toolbridge.gateway.app import ENDPOINTS
from toolbridge.protocol import errors, events


def report_on(part):
    return snapshot.differences(snapshot.recorded(part), set(snapshot.PARTS[part]()))


@pytest.mark.parametrize("part", snapshot.PARTS)
def test_the_surface_is_as_recorded(part):
    if report := report_on(part):
        pytest.fail(report, pytrace=False)


def test_each_released_line_is_still_there_or_has_a_successor(tmp_path):
    folder = "tests/compatibility/surface"
    released = unpack_from_release(f"{folder}/recorded", tmp_path).iterdir()
    then = {line for path in released for line in path.read_text("utf-8").splitlines()}
    now = {line for part in snapshot.PARTS for line in snapshot.recorded(part)}
    superseded = yaml.safe_load((ROOT / folder / "superseded.yaml").read_bytes())
    assert then - now == {each["released"] for each in superseded}
    assert {each["today"] for each in superseded} - now == set()


def test_every_class_in_a_public_signature_is_exported():
    spell = Speller()
    list(python.facts(spell))
    exported = python.exports().values()
    assert [kind for kind in filter(python.is_ours, spell.classes) if kind not in exported] == []


@pytest.mark.parametrize("name", python.MODULES)
def test_a_type_checker_can_read_all(name):
    module = import_module(name)
    tree = ast.parse(inspect.getsource(module))
    assigned = [node for node in tree.body if isinstance(node, ast.Assign)]
    (listed,) = (node.value for node in assigned if ast.unparse(node.targets[0]) == "__all__")
    assert ast.literal_eval(listed) == module.__all__


def test_a_type_checker_sees_the_names_that_are_imported_lazily():
    (block,) = (
        node
        for node in ast.parse(inspect.getsource(toolbridge)).body
        if isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"
    )
    seen = {
        each.name: getattr(import_module(node.module), each.name)
        for node in block.body
        for each in node.names
    }
    assert seen == {name: getattr(toolbridge, name) for name in toolbridge.__all__}


async def renamed(self, id: str) -> toolbridge.Call: ...
async def stricter(self, call_id: str, reason: str) -> toolbridge.Call: ...
async def extended(self, call_id: str, *, reason: str = "") -> toolbridge.Call: ...


BREAKS = {
    "method": ("python", "Bridge.cancel()", lambda patch: patch.delattr(Bridge, "cancel")),
    "rename": ("python", "cancel(call_id", lambda patch: patch.setattr(Bridge, "cancel", renamed)),
    "required": ("python", "needs (call_id)", lambda p: p.setattr(Bridge, "cancel", stricter)),
    "command": (
        "commands",
        "toolbridge demo --once",
        lambda patch: patch.setitem(COMMANDS, "Run", COMMANDS["Run"][1:]),
    ),
    "status": ("wire", "HTTP 410", lambda p: p.setitem(errors.HTTP_STATUS, "result_gone", 404)),
    "stream": ("wire", ":outcomes", lambda patch: patch.setattr(events, "OUTCOMES_STREAM", "x")),
    "route": ("served", "route /v1/", lambda patch: patch.setattr(ENDPOINTS[0], "path", "/v2")),
}


@pytest.mark.parametrize("part, lost, make_break", BREAKS.values(), ids=BREAKS)
def test_a_removal_or_change_fails(part, lost, make_break, monkeypatch):
    make_break(monkeypatch)
    advice, *lines = report_on(part).splitlines()
    assert advice.startswith("Removed or changed")
    assert any(line.startswith("- ") and lost in line for line in lines)


def test_an_addition_says_how_to_record_it(monkeypatch):
    before = set(python.facts())
    monkeypatch.setattr(Bridge, "cancel", extended)
    advice, *lines = snapshot.differences(before, set(python.facts())).splitlines()
    assert advice.startswith("Added") and snapshot.COMMAND in advice
    assert lines == ["+ toolbridge.Bridge.cancel(reason: str = '')"]


def test_a_change_to_a_type_that_a_typescript_export_only_mentions_fails(tmp_path):
    def facts_with(member):
        (tmp_path / "index.d.ts").write_text('export { Device } from "./device.js";\n')
        (tmp_path / "device.d.ts").write_text(
            f"interface Options {{\n    {member}\n}}\n"
            "export declare class Device {\n    constructor(options: Options);\n}\n"
        )
        return set(typescript.facts_of("sdk", tmp_path / "index.d.ts"))

    report = snapshot.differences(facts_with("url: string;"), facts_with("url: URL;"))
    assert "- interface Options has url: string;" in report


def test_the_quick_tests_exist():
    for line in (ROOT / "tests/compatibility/quick.txt").read_text().splitlines():
        file, _, test = line.partition("::")
        assert f"def {test.partition('[')[0]}" in (ROOT / file).read_text(), line
