"""Tool policy: which tools an install has, given the catalog and what it declared."""

from collections.abc import Iterable
from functools import cached_property
from hashlib import blake2b

from msgspec.structs import replace

from toolbridge.core.tools.schemas import Schema, schema_from
from toolbridge.ledger.calls.agent_side import StoredConsent
from toolbridge.ledger.installs.registry import InstallRecord, UserRecord
from toolbridge.ledger.policy.policy import Policy
from toolbridge.protocol.payloads import encode
from toolbridge.protocol.tools import Consent, Tool


def stored_consent(tool: str, consent: Consent | None) -> StoredConsent | None:
    """Grants are filed under the tool and the text, so new wording is asked about again."""
    if consent is None:
        return None
    digest = blake2b(encode((tool, consent.message, consent.categories)), digest_size=16)
    return StoredConsent(
        id=digest.hexdigest(), message=consent.message, categories=consent.categories
    )


class Offer:
    """A tool that can be called, with what each call to it needs worked out once."""

    def __init__(
        self, tool: Tool, catalog_consent: StoredConsent | None = None, *, in_catalog: bool = False
    ) -> None:
        self.tool = tool
        self.catalog_consent = catalog_consent
        self.in_catalog = in_catalog

    @cached_property
    def parameters(self) -> Schema:
        return schema_from(encode(self.tool.parameters))

    @cached_property
    def output_schema(self) -> str | None:
        schema = self.tool.output_schema
        return None if schema is None else encode(schema).decode()

    def asking(self, consent: Consent | None) -> "Offer":
        """This offer with a device's consent added, unless it has one already."""
        if consent is None or self.tool.consent:
            return self
        return Offer(replace(self.tool, consent=consent), in_catalog=self.in_catalog)


class Toolbox:
    """One policy, applied. Declarations are stored as made and judged each time they are read."""

    def __init__(self, policy: Policy) -> None:
        self._accepted = frozenset(policy.accept_declarations)
        self.catalog = {
            tool.name: Offer(tool, stored_consent(tool.name, tool.consent), in_catalog=True)
            for tool in policy.catalog
        }

    def admits(self, name: str) -> bool:
        return name in self._accepted or "all" in self._accepted

    def offers_of_install(self, install: InstallRecord) -> dict[str, Offer]:
        if install.declared is None:
            return self.catalog
        offers = {}
        for declaration in install.declared:
            if declaration.name in self.catalog:
                offers[declaration.name] = self.catalog[declaration.name].asking(
                    declaration.consent
                )
            elif declaration.tool and self.admits(declaration.name):
                offers[declaration.name] = Offer(declaration.tool).asking(declaration.consent)
        return offers

    def offers_of(self, user: UserRecord) -> dict[str, Offer]:
        """The union over the installs. The newest definition wins, but consent is never lost."""
        if not user.installs:
            return self.catalog
        offers: dict[str, Offer] = {}
        for install in sorted(user.installs, key=lambda install: install.declared_at):
            for name, offer in self.offers_of_install(install).items():
                offers[name] = offer.asking(offers[name].tool.consent) if name in offers else offer
        return offers


def several(words: Iterable[str]) -> tuple[str, ...]:
    """People pass one name or tag where a list may go, and do not mean its letters."""
    return (words,) if isinstance(words, str) else tuple(words)


def matching_tags(tools: Iterable[Tool], tags: Iterable[str]) -> list[Tool]:
    """An untagged tool matches every query; a tagged one needs an overlap."""
    wanted = set(tags)
    return [tool for tool in tools if not (wanted and tool.tags) or wanted & set(tool.tags)]
