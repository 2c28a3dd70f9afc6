"""The TypeScript packages' exports, from the declarations that they ship."""

import json
import re
import subprocess
import tempfile
from pathlib import Path

from tests.browser.programs import PACKAGE, find_node

_NAMED_FROM = re.compile(r'^(import|export) (type )?\{(.*?)\} from "(.*)\.js";', re.M)
_DECLARATION = re.compile(
    r"^(?:export )?(?:declare )?(class|interface|type|function|const) (\w+).*(?:\n[ }\])].*)*", re.M
)
_MEMBER = re.compile(r"^    \w.*(?:\n(?:     |    [}\])]).*)*", re.M)


def facts():
    yield from _of_package(PACKAGE, "tsconfig.package.json", "dist")
    # The two packages have types of the same names.
    of_agent = _of_package(PACKAGE / "agent", "tsconfig.agent.json", "dist/types")
    yield from (f"agent: {fact}" for fact in of_agent)


def _of_package(home, project, declarations):
    package = json.loads((home / "package.json").read_text())
    with tempfile.TemporaryDirectory() as folder:
        command = [find_node(), "node_modules/typescript/bin/tsc", "--removeComments"]
        command += ["--project", project, "--outDir", folder]
        subprocess.run(command, cwd=PACKAGE, check=True)
        for entry, files in package["exports"].items():
            path = Path(folder) / Path(files["types"]).relative_to(declarations)
            yield from facts_of(package["name"] + entry.removeprefix("."), path)


def facts_of(entry, path):
    """Each export, and every declaration that one mentions."""
    wanted = [
        (path, found[2], True)
        for found in _DECLARATION.finditer(path.read_text())
        if found[0].startswith("export ")
    ]
    wanted += [(home, name, is_value) for name, home, is_value in _named(path, "export")]
    for _, name, is_value in wanted:
        yield f"{entry} exports {'' if is_value else 'type '}{name}"
    seen = set()
    while wanted:
        path, name, is_value = wanted.pop(0)
        if (path, name) in seen or path.name == "wire.d.ts":  # those are the wire's own facts
            continue
        seen.add((path, name))
        declarations = list(_DECLARATION.finditer(path.read_text()))
        homes = {other: home for other, home, _ in _named(path, "import")}
        homes |= {found[2]: path for found in declarations}
        for found in (found for found in declarations if found[2] == name):
            for fact in _of_declaration(found, is_value):
                yield fact
                wanted += [(homes[w], w, False) for w in re.findall(r"\w+", fact) if w in homes]


def _named(path, verb):
    for found_verb, only_types, names, home in _NAMED_FROM.findall(path.read_text()):
        for name in names.rstrip(", ").split(",") if found_verb == verb else ():
            is_value = not only_types and "type " not in name
            yield name.split()[-1], (path.parent / f"{home}.d.ts").resolve(), is_value


def _of_declaration(found, is_value):
    kind, name = found.groups()
    text = found[0].removeprefix("export ").removeprefix("declare ")
    if kind not in ("class", "interface"):
        yield " ".join(text.split())
        return
    yield text.partition("\n")[0].removesuffix(" {")
    members = [" ".join(member.split()) for member in _MEMBER.findall(text)]
    for member in members:
        # A class that is exported only as a type cannot be constructed.
        if not member.startswith(("private ", "protected ")) and (
            is_value or not member.startswith("constructor(")
        ):
            yield f"{kind} {name} has {member}"
    if kind == "interface":
        names = (re.match(r"(?:readonly )?(\w+\??)", member)[1] for member in members)
        yield f"{kind} {name} needs ({', '.join(sorted(n for n in names if n[-1] != '?'))})"
