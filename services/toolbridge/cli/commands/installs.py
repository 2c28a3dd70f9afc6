"""Commands for installs: their tools, tokens and grants."""

from typing import Annotated

from pydantic import Field

from toolbridge.cli.connecting import Connection, Output
from toolbridge.cli.flags import Names, Settings
from toolbridge.cli.terminal import console, plain, print_json, print_table
from toolbridge.protocol.api import GrantList, InstallList, Revocation, Token, ToolList
from toolbridge.protocol.tools import Grant, Tool, ToolFormat


class OfUser(Settings):
    user_id: str
    """The user."""


class OfInstall(OfUser):
    install_id: str
    """The install."""


class ToolFilter(Settings):
    user_id: str | None = None
    """This user's tools. Without it, the catalog."""
    install_id: str | None = None
    """Only this install's."""
    tags: Names = ()
    """Only untagged tools, and those with one of these tags."""
    format: ToolFormat | None = None
    """Print JSON in a provider's form: openai, anthropic or mcp."""


class NewToken(OfInstall):
    ttl: Annotated[float | None, Field(gt=0)] = None
    """How long the token lasts. Without it, a day."""


class GrantFilter(OfUser):
    install_id: str | None = None
    """Only this install's."""


class Withdrawal(GrantFilter):
    tool: str | None = None
    """Only this tool's."""


def installs(of: OfUser, output: Output, connection: Connection) -> None:
    """List a user's installs."""
    found = connection.ask(lambda bridge: bridge.installs(of.user_id))
    if output.as_json:
        return print_json(InstallList(found))
    online, offline = plain("online", "green"), plain("offline", "dim")
    rows = [
        (
            each.install_id,
            each.name,
            online if each.online else offline,
            each.last_seen,
            ", ".join(each.tools),
        )
        for each in found
    ]
    empty = f"No install of {of.user_id!r} has connected."
    return print_table(("Install", "Name", "Status", "Last seen", "Tools"), rows, empty=empty)


def tools(only: ToolFilter, output: Output, connection: Connection) -> None:
    """List the tools of a user, of an install, or of the catalog."""
    owner, tags = (only.user_id, only.install_id), only.tags
    if format := only.format:
        exported = connection.ask(lambda bridge: bridge.tools(*owner, tags=tags, format=format))
        return print_json({"tools": exported})
    found = connection.ask(lambda bridge: bridge.tools(*owner, tags=tags))
    if output.as_json:
        return print_json(ToolList(found))
    rows = [
        (tool.name, _parameters_of(tool), _traits_of(tool), tool.description.partition("\n")[0])
        for tool in found
    ]
    empty = "No tools." if only.user_id else "No tools in the catalog. For a user's, add --user-id."
    return print_table(("Tool", "Parameters", "Traits", "Description"), rows, empty=empty)


def _parameters_of(tool: Tool) -> str:
    required = tool.parameters.get("required", ())
    names = tool.parameters.get("properties", ())
    return ", ".join(name if name in required else f"[{name}]" for name in names)


def _traits_of(tool: Tool) -> str:
    traits = {
        "consent": bool(tool.consent),
        "idempotent": tool.idempotent,
        tool.mode: tool.mode != "blocking",
    }
    return ", ".join([*filter(traits.get, traits), *(f"#{tag}" for tag in tool.tags)])


def token(new: NewToken, output: Output, connection: Connection) -> None:
    """Mint a device token, and print nothing else."""
    minted = connection.ask(lambda bridge: bridge.token(new.user_id, new.install_id, ttl=new.ttl))
    if output.as_json:
        print_json(Token(minted))
    else:
        print(minted)


def revoke(of: OfInstall, output: Output, connection: Connection) -> None:
    """Sign an install out: cancel its calls, and void its tokens and grants."""
    cancelled = connection.ask(lambda bridge: bridge.revoke(of.user_id, of.install_id))
    if output.as_json:
        print_json(Revocation(cancelled))
    else:
        said = f"Revoked {of.install_id!r} of {of.user_id!r}. Open calls cancelled: {cancelled}."
        console.print(plain(said), soft_wrap=True)


def grants(only: GrantFilter, output: Output, connection: Connection) -> None:
    """List what a user has allowed always."""
    found = connection.ask(lambda bridge: bridge.grants(only.user_id, only.install_id))
    _print_grants(found, output, empty="No grants.")


def withdraw_grants(only: Withdrawal, output: Output, connection: Connection) -> None:
    """Withdraw grants, so that the person is asked again, and list them."""
    withdrawn = connection.ask(
        lambda bridge: bridge.withdraw_grants(only.user_id, only.install_id, tool=only.tool)
    )
    _print_grants(withdrawn, output, empty="No grant to withdraw.")


def _print_grants(found: list[Grant], output: Output, *, empty: str) -> None:
    if output.as_json:
        return print_json(GrantList(found))
    rows = [
        (
            each.install_id,
            each.tool,
            each.caller,
            "any" if each.scope == "tool" else f"only {each.arguments_preview or 'none'}",
            each.granted_at,
            each.expires_at or "never",
            each.consent.message,
        )
        for each in found
    ]
    headings = ("Install", "Tool", "Caller", "Arguments", "Granted", "Expires", "Consent")
    return print_table(headings, rows, empty=empty)
