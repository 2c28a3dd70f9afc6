"""All that a backend says is stored, as JSON values under names that say what they are."""

import asyncio
import functools

from tests.compatibility.upgrade.deployment import for_each


def _without_presence(install):
    """A connection does not outlive its backend, and when that is noticed is a matter of time."""
    kept = {name: value for name, value in install.items() if name not in ("online", "last_seen")}
    return {**kept, "tools": sorted(install["tools"])}


async def _of_user(api, person):
    user, said = person.user, {}
    installs = await api.pages("/v1/installs", "installs", user_id=user)
    for install in installs:
        name = install["install_id"]
        tools = await api.pages("/v1/tools", "tools", user_id=user, install_id=name)
        said[f"install {name}"] = _without_presence(install)
        said[f"tools of {name}"] = sorted(tools, key=lambda tool: tool["name"])
    said["installs"] = sorted(install["install_id"] for install in installs)
    said["grants"] = await api.pages("/v1/grants", "grants", user_id=user)
    list_calls = functools.partial(api.pages, "/v1/calls", "calls", user_id=user)
    said["listing"] = await list_calls(limit=20)
    for name, filters in {"running": {"state": "running"}, "look": {"tool": "look"}}.items():
        said[f"listing of {name}"] = [call["id"] for call in await list_calls(**filters)]
    for name, call_id in person.calls.items():
        said[f"call {name}"] = await api.ask(f"/v1/calls/{call_id}")
        if person.chats:  # A sample, to keep the tests quick.
            said[f"timeline of {name}"] = await api.ask(f"/v1/calls/{call_id}/timeline")
    if person.chats:
        for part in ("entries", "members"):
            said[part] = await api.ask(f"/v1/conversations/{person.conversation}/{part}")
        said["history"] = await api.ask("/v1/turns/history", {"claim": person.turn})
    return {f"{user}: {name}": value for name, value in said.items()}


async def report(api, people):
    users = {person.user for person in people}
    of_users, listing = await asyncio.gather(
        for_each(people, functools.partial(_of_user, api)),
        api.pages("/v1/calls", "calls", limit=500),
    )
    return {
        "catalog": await api.pages("/v1/tools", "tools"),
        "dead letters": await api.pages("/v1/dead-letters", "dead_letters", limit=7),
        "listing": [call["id"] for call in listing if call["user_id"] in users],
        **{name: value for said in of_users.values() for name, value in said.items()},
    }
