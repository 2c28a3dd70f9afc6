"""MODULE:NAME is found from the working directory, and a failure to import it is one line."""

import sys
import uuid

import pytest

from toolbridge import SetupError
from toolbridge.cli.user_code import load_object


@pytest.fixture
def module(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))

    def write(source):
        name = f"mine_{uuid.uuid4().hex}"
        (tmp_path / f"{name}.py").write_text(source)
        return name

    return write


def test_a_module_is_named_as_python_names_it_or_by_its_file(module):
    assert load_object(f"{module('n = 1')}:n") == 1
    assert load_object(f"./{module('n = 2')}.py:n") == 2


@pytest.mark.parametrize(
    ("source", "target", "expected"),
    [
        ("", "{}", "MODULE:NAME"),
        ("", "{}s:worker", "There is no module"),
        ("wroker = 1", "{}:worker", "has no 'worker'. It has: wroker"),
        ("\nimport not_installed_here", "{}:worker", r"\.py:2: .* Install not_installed_here"),
        ("\n\ndef oops(:", "{}:worker", r"\.py:3: SyntaxError"),
        ("1 / 0", "{}:worker", r"\.py:1: ZeroDivisionError"),
    ],
)
def test_a_module_that_does_not_import(module, source, target, expected):
    with pytest.raises(SetupError, match=expected):
        load_object(target.format(module(source)))
