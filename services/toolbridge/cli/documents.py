"""Reads YAML and JSON files into JSON's kinds of value."""

import difflib
import json
import re
from collections.abc import Collection, Iterable
from pathlib import Path
from typing import Any

import yaml
from yaml.composer import Composer

_JSON_STRING = r'("(?:[^"\\\n]|\\.)*")'
_JSON_COMMENT = re.compile(_JSON_STRING + r"|(?://|#)[^\n]*|/\*[\s\S]*?\*/")
_STARTS_AS_JSON = re.compile(r'\s*((\[\s*)?\{\s*"|//|/\*)')
_TRAILING_COMMA = re.compile(_JSON_STRING + r"|,(?=\s*[\]}])")


class Unreadable(Exception):
    """A file that cannot be parsed. The message says where in the file, and why."""


# libyaml's parser, because PyYAML's own refuses `{message: May I?}`.
class _Yaml(Composer, yaml.CSafeLoader):
    """Scalars as in YAML 1.2. By PyYAML's own rules `[on, off]` and `12:30` are not text."""

    yaml_implicit_resolvers: dict[Any, Any] = {}  # noqa: RUF012

    def __init__(self, text: str) -> None:
        yaml.CSafeLoader.__init__(self, text)
        Composer.__init__(self)

    def compose_mapping_node(self, anchor: Any) -> yaml.MappingNode:
        node = super().compose_mapping_node(anchor)
        seen = set()
        for key, _ in node.value:
            if not isinstance(key, yaml.ScalarNode) or key.value in seen:
                is_name = isinstance(key, yaml.ScalarNode)
                problem = f"`{key.value}` is given twice" if is_name else "a key must be a name"
                raise yaml.MarkedYAMLError(problem=problem, problem_mark=key.start_mark)
            seen.add(key.value)
            if key.value != "<<":
                key.tag = "tag:yaml.org,2002:str"
        return node


for _kind, _pattern in {
    "null": r"~|null|Null|NULL|",
    "bool": r"true|True|TRUE|false|False|FALSE",
    "int": r"[-+]?(0|[1-9][0-9]*)",
    "float": r"[-+]?(\.[0-9]+|(0|[1-9][0-9]*)(\.[0-9]*)?)([eE][-+]?[0-9]+)?",
    "merge": r"<<",
}.items():
    _Yaml.add_implicit_resolver(f"tag:yaml.org,2002:{_kind}", re.compile(f"(?:{_pattern})$"), None)


def read_documents(path: Path) -> list[Any]:
    """A file's documents: JSON, which may have comments, if it looks so, else YAML."""
    try:
        data = path.read_bytes()
        text = data.decode(json.detect_encoding(data))
        if path.suffix.lower() in (".json", ".jsonc") or _STARTS_AS_JSON.match(text):
            return [_from_json(text)]
        return [each for each in yaml.load_all(text, _Yaml) if each is not None]
    except OSError as error:
        raise Unreadable(f"{error.strerror}. Check the path") from None
    except UnicodeError:
        raise Unreadable("it is not UTF-8. Save it as UTF-8") from None
    except json.JSONDecodeError as error:
        raise Unreadable(_at(text, error.lineno, error.colno, error.msg)) from None
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark
        line, column = (mark.line + 1, mark.column + 1) if mark else (1, 1)
        raise Unreadable(_at(text, line, column, str(error.problem))) from None
    except (yaml.YAMLError, ValueError) as error:
        raise Unreadable(str(error).partition("\n")[0]) from None
    except RecursionError:
        raise Unreadable("it is nested too deeply") from None


def _at(text: str, line: int, column: int, problem: str) -> str:
    """Quoting the line shows what an editor hides: a tab, or a space that is not one."""
    source = "".join(text.split("\n")[line - 1 : line]).rstrip("\r")
    nearby = source[max(0, column - 40) : column + 40]
    return f"line {line}, column {column}: {problem}" + (f", in {nearby!r}" if nearby else "")


def _from_json(text: str) -> Any:
    for extra in (_JSON_COMMENT, _TRAILING_COMMA):
        # Blanked rather than removed, so that an error's line and column stay true.
        text = extra.sub(lambda found: found[1] or re.sub(r"\S", " ", found[0]), text)
    return json.loads(text, object_pairs_hook=_without_repeats)


def _without_repeats(pairs: Iterable[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found:
            owner = f" in {found['name']!r}" if "name" in found else ""
            raise Unreadable(f"`{key}` is given twice{owner}")
        found[key] = value
    return found


def check_fields(
    given: Collection[str], known: Collection[str], within: str = "", also: Collection[str] = ()
) -> None:
    for name in given:
        if name not in known and name not in also:
            likely = difflib.get_close_matches(name.lower(), known, 1)
            fix = f"Write `{likely[0]}`" if likely else f"The fields are: {', '.join(known)}"
            raise Unreadable(f"there is no field `{within}{name}`. {fix}")
