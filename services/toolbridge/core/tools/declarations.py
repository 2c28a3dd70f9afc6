"""Turns the `tools` of a frame into what the ledger stores, and says what was not taken."""

import difflib
import re
from functools import lru_cache
from typing import Any, NamedTuple

import msgspec
from msgspec import Raw

from toolbridge.core.tools.schemas import Schema, schema_from
from toolbridge.core.tools.toolbox import Toolbox
from toolbridge.ledger.installs.declarations import DeclaredSet, DeclaredTool
from toolbridge.protocol.errors import Refused
from toolbridge.protocol.limits import KIB, Limits
from toolbridge.protocol.payloads import encode, nests_deeper, parse, read_as
from toolbridge.protocol.tool_names import NAME_RULE, TOOL_NAME
from toolbridge.protocol.tool_rules import (
    misspelt_scope,
    problem_with_fields,
    schemas_of,
    under_our_names,
    unusable,
)
from toolbridge.protocol.tools import Consent, Rejection, Scope, Tool
from toolbridge.runtime.tasks import paced

MAX_DECLARATION_BYTES = 32 * KIB
# Other libraries' names for `consent`.
_ASKS_FIRST = re.compile(r"(needs?|requires?)_?(approval|consent|confirmation)", re.IGNORECASE)
_NEEDS_PAGE = "its `scope` is `page`, so it needs a socket whose `hello` has a `page_id`"


class _Named(msgspec.Struct):
    name: Any = None


class _Binding(msgspec.Struct):
    """All that counts in the declaration of a tool that is in the catalog."""

    name: str
    consent: Consent | None = None
    scope: Any = None


class _Forms(NamedTuple):
    """How a tool is stored if its definition is admitted, and if not."""

    whole: DeclaredTool
    name_only: DeclaredTool
    is_for_page: bool


class _Checked(NamedTuple):
    name: str
    stored: _Forms | None
    problem: str | None
    schemas: tuple[tuple[str, Schema], ...] = ()  # by field; not compiled yet


class Declarations(NamedTuple):
    """What one connection declared, whatever the policy."""

    tools: dict[str, _Forms]

    def scope_of(self, name: str, toolbox: Toolbox) -> Scope | None:
        """A tool's scope, or None if the tool was not declared."""
        if not (forms := self.tools.get(name)):
            return None
        return "page" if forms.is_for_page or name in toolbox.page_tools else "install"

    def as_set(self, toolbox: Toolbox, scope: Scope = "install") -> DeclaredSet:
        """A definition that the policy does not admit is not stored."""
        return DeclaredSet.of(
            {
                name: forms.whole if toolbox.admits(name) else forms.name_only
                for name, forms in self.tools.items()
                if self.scope_of(name, toolbox) == scope
            }
        )


_BINDINGS = msgspec.json.Decoder(_Binding)
_NAMES = msgspec.json.Decoder(dict[str, Raw])
_FIELDS = msgspec.json.Decoder(dict[str, Any])


async def read_declarations(
    declarations: list[Raw],
    user_id: str,
    toolbox: Toolbox,
    limits: Limits,
    *,
    has_page: bool = False,
) -> tuple[Declarations, list[Rejection]]:
    if len(declarations) > limits.max_tools_per_install:
        raise Refused(
            "too_large",
            f"`tools` has {len(declarations)} tools; the limit is {limits.max_tools_per_install}",
        )
    tools: dict[str, _Forms] = {}
    rejected = []
    async for declaration in paced(declarations):
        name, stored, problem, schemas = _check(declaration, limits)
        for field, schema in schemas:
            if not problem and (cause := await schema.problem(user_id)):
                problem = unusable(field, cause)
        if stored and not has_page and (stored.is_for_page or name in toolbox.page_tools):
            problem = _NEEDS_PAGE
        elif stored:
            tools[name] = stored._replace(whole=stored.name_only) if problem else stored
            if name in toolbox.catalog:
                continue
            if not problem and not toolbox.admits(name):
                problem = "it is not in the catalog, and --accept-declarations does not admit it"
        if problem:
            rejected.append(Rejection(name, f"Tool {name!r} was not taken: {problem}"))
    return Declarations(tools), rejected


def _check(declaration: Raw, limits: Limits) -> _Checked:
    if len(declaration) > MAX_DECLARATION_BYTES:
        problem = f"it has {len(declaration)} bytes; the limit is {MAX_DECLARATION_BYTES}"
        return _Checked(_name_in(declaration), None, problem)
    return _check_once(bytes(declaration), limits)


@lru_cache(maxsize=1024)  # every copy of an app declares the same tools
def _check_once(declaration: bytes, limits: Limits) -> _Checked:
    try:
        if nests_deeper(declaration, limits.max_nesting):
            raise Refused("too_large", f"it nests deeper than {limits.max_nesting} levels")
        binding, given = parse(_BINDINGS, declaration), parse(_NAMES, declaration)
    except Refused as refusal:
        return _Checked(_name_in(declaration), None, refusal.message)
    if not TOOL_NAME.fullmatch(binding.name):
        return _Checked(_name_in(declaration), None, NAME_RULE)
    if not binding.consent and (misspelt := _meant_as_consent(given)):
        return _Checked(binding.name, None, f"there is no field `{misspelt}`. Write `consent`")
    if binding.consent and (problem := misspelt_scope(parse(_NAMES, given["consent"]))):
        return _Checked(binding.name, None, problem)

    name_only = DeclaredTool.of(binding.name, None, binding.consent)
    forms = _Forms(name_only, name_only, binding.scope == "page")
    try:
        tool = msgspec.convert(under_our_names(_FIELDS.decode(declaration)), Tool)
        problem = problem_with_fields(tool, limits)
    except ValueError as error:
        problem = str(error)
    if problem:
        return _Checked(binding.name, forms, problem)
    forms = forms._replace(whole=DeclaredTool.of(binding.name, tool, binding.consent))
    schemas = tuple((field, schema_from(encode(schema))) for field, schema in schemas_of(tool))
    return _Checked(binding.name, forms, None, schemas)


def _meant_as_consent(given: dict[str, Raw]) -> str | None:
    """Unknown fields are ignored, but to ignore this one would run the tool unasked."""
    for name, value in given.items():
        if _ASKS_FIRST.fullmatch(name) and bytes(value) not in (b"false", b"null"):
            return name
    names = {name.lower(): name for name in given if name != "consent"}
    near = difflib.get_close_matches("consent", names.keys() - {"content"}, 1, cutoff=0.8)
    return names[near[0]] if near else None


def _name_in(declaration: Raw | bytes) -> str:
    named = read_as(declaration, _Named)
    name = named and named.name
    return name[:256] if isinstance(name, str) else ""
