"""What `allow_always` covers, for how long, and who may change that."""

import asyncio
import json

import pytest
import redis.asyncio

from tests.conformance.support import eventually, verdict
from tests.support.backend import Backend, private_backend
from tests.support.devices import socket_device

ASKED, COVERED = "awaiting_consent", "queued"
# The rules are the ledger's, so one transport is enough for most.
one_transport = pytest.mark.parametrize("transport", ["websocket"])


def asking(name="open", **scope):
    return {"name": name, "consent": {"message": "May I?", **scope}}


async def always(device, call):
    assert call.state == ASKED
    assert verdict(await device.ask("consent", call_id=call.id, decision="allow_always")) == "ok"


async def stored_grants(backend, user):
    """The fields of the user's hash of grants, read without a script that would tidy it."""
    async with redis.asyncio.from_url(backend.redis_url) as client:
        keys = await client.keys(f"*:grants:{user}")
        return await client.hkeys(keys[0]) if keys else []


@pytest.mark.parametrize("install_id", ["phone", None])
@pytest.mark.parametrize("tool", ["open", "echo", "locate"])
async def test_a_grant_for_arguments_covers_only_equal_ones(submit, device, tool, install_id):
    phone = await device("phone", [asking(tool, remember="arguments")])

    def call(path):
        return submit(tool, {"path": path}, install_id=install_id)

    first, equal, other = [await call(path) for path in "aab"]
    assert first.consent.remember == "arguments"
    await always(phone, first)
    await phone.call(equal.id, COVERED)
    assert verdict(await phone.ask("claim", call_id=other.id, claim_id="c")) == "consent_required"
    together = await asyncio.gather(*map(call, "abaab"))
    assert [each.state for each in together] == [COVERED, ASKED, COVERED, COVERED, ASKED]
    assert verdict(await phone.ask("claim", call_id=together[0].id, claim_id="c")) == "ok"


@one_transport
async def test_arguments_are_compared_as_json_values(submit, device):
    phone = await device("phone", [asking(remember="arguments")])
    long = "x" * 40_000
    equal = [
        ('{"a": 1, "b": {"c": 2, "d": 3}}', '{"b":{"d":3,"c":2},"a":1}'),
        ('{"n": [1, 100, 0, 0.5]}', '{"n": [1.0, 1e2, -0.0, 5.0E-1]}'),
        ('{"n": 100000000000000000000000}', '{"n": 1e23}'),
        ('{"s": "é"}', '{"s": "\\u00e9"}'),
        (json.dumps({"s": long, "n": 1}), json.dumps({"n": 1.0, "s": long})),
    ]
    unequal = [
        ('{"t": 1}', '{"t": true}'),
        ('{"u": 1}', '{"u": "1"}'),
        ('{"v": [1, 2]}', '{"v": [2, 1]}'),
        ('{"w": null}', "{}"),
        ('{"x": 9007199254740992.0}', '{"x": 9007199254740993.0}'),
        ('{"y": 1e999}', '{"y": null}'),
        ('{"z": 1e-99999999999999999999}', '{"z": 0}'),
        (json.dumps({"s": f"{long}a{long}"}), json.dumps({"s": f"{long}b{long}"})),
    ]
    for pairs, state in ((equal, COVERED), (unequal, ASKED)):
        for granted, then in pairs:
            await always(phone, await submit("open", granted))
            assert (await submit("open", then)).state == state, then[:80]


@one_transport
async def test_arguments_are_compared_once_repaired(submit, device):
    schema = {"type": "object", "properties": {"in": {"type": "array"}, "n": {"type": "integer"}}}
    phone = await device("phone", [{**asking(remember="arguments"), "parameters": schema}])
    await always(phone, await submit("open", {"in": "[1]", "n": None}))
    assert (await submit("open", {"in": [1]})).state == COVERED
    assert (await submit("open", {"in": "[1.0]"})).state == COVERED


@one_transport
async def test_never_counts_as_once(backend, bridge, submit, device, user):
    phone = await device("phone", [asking(remember="never")])
    first, second = await submit("open"), await submit("open")
    await always(phone, first)
    assert [(await bridge.get(call.id)).state for call in (first, second)] == [COVERED, ASKED]
    assert await bridge.grants(user) == []
    _, body = await backend.request("GET", f"/v1/calls/{first.id}/timeline")
    assert "allow_once" in [entry["event"] for entry in body["timeline"]]


async def test_grants_are_listed_with_their_scope_and_expiry(backend, bridge, submit, device, user):
    tools = [asking(remember="arguments", remember_for=3600), {"name": "locate"}]
    phone = await device("phone", tools)
    for call in (await submit("open", {"path": "a"}), await submit("open", {"path": "b" * 9000})):
        await always(phone, call)
    await always(phone, await submit("locate"))

    whole, short, long = sorted(await bridge.grants(user), key=lambda g: g.arguments_preview or "")
    assert (whole.scope, whole.expires_at, whole.arguments_preview) == ("tool", None, None)
    assert (short.scope, short.arguments_preview) == ("arguments", 'path: "a"')
    assert (short.expires_at - short.granted_at).total_seconds() == pytest.approx(3600)
    assert len(long.arguments_preview) == 512
    scopes = sorted(grant["scope"] for grant in (await phone.ask("grants"))["grants"])
    assert scopes == ["arguments", "arguments", "tool"]

    assert len(await bridge.withdraw_grants(user, tool="open")) == 2
    assert (await submit("open", {"path": "a"})).state == ASKED
    await bridge.revoke(user, "phone")
    assert await stored_grants(backend, user) == []


@one_transport
@pytest.mark.parametrize("has_a_lasting_one", [False, True])
async def test_a_grant_lapses_and_goes(backend, bridge, submit, device, user, has_a_lasting_one):
    phone = await device("phone", [asking(remember_for=0.2), {"name": "locate"}])
    if has_a_lasting_one:
        await always(phone, await submit("locate"))
    lasting = await stored_grants(backend, user)
    await always(phone, await submit("open"))

    async def state():
        return (await submit("open")).state

    await eventually(state, ASKED)
    if has_a_lasting_one:
        assert [grant.tool for grant in await bridge.grants(user)] == ["locate"]
    await eventually(lambda: stored_grants(backend, user), lasting)


@one_transport
async def test_an_install_keeps_256_grants_and_loses_the_oldest_for_arguments(
    bridge, submit, device, user
):
    phone = await device("phone", [asking(remember="arguments"), {"name": "locate"}])
    await always(phone, await submit("locate"))
    for number in range(256):
        await always(phone, call := await submit("open", {"n": number}))
        await bridge.cancel(call.id)
    assert len(await bridge.grants(user)) == 256
    assert [(await submit("open", {"n": n})).state for n in (0, 1)] == [ASKED, COVERED]
    assert (await submit("locate")).state == COVERED


@one_transport
@pytest.mark.parametrize(
    "scope", [{"remember": "arguments"}, {"remember": "never"}, {"remember_for": 0.0001}]
)
async def test_a_grant_is_checked_against_the_present_scope_at_each_claim(submit, device, scope):
    phone = await device("phone", [asking()])
    await always(phone, await submit("open"))
    queued = await submit("open")
    assert queued.state == COVERED
    await phone.ask("tools", tools=[asking(**scope)])
    assert verdict(await phone.ask("claim", call_id=queued.id, claim_id="c")) == "consent_required"
    assert scope.items() <= (await phone.call(queued.id, ASKED))["consent"].items()


@one_transport
async def test_a_wider_scope_does_not_widen_a_grant_or_an_open_prompt(submit, device):
    phone = await device("phone", [asking(remember="arguments")])
    shown = await submit("open", {"path": "a"})
    await phone.ask("tools", tools=[asking()])
    await always(phone, shown)
    assert [(await submit("open", {"path": path})).state for path in "ab"] == [COVERED, ASKED]


async def test_a_waiting_prompt_is_narrowed_by_the_device_that_comes_online(bridge, submit, device):
    call = await submit("locate")
    phone = await device("phone", [asking("locate", remember="never")])
    shown = (await phone.call(call.id, ASKED))["consent"]
    assert (shown["message"], shown["remember"]) == (call.consent.message, "never")


@one_transport
async def test_one_tab_cannot_widen_what_another_narrows(submit, device):
    await device("phone", [asking(remember="arguments")])
    await device("phone", [asking(remember_for=60)])
    await device("phone", [asking()])
    consent = (await submit("open")).consent
    assert (consent.remember, consent.remember_for) == ("arguments", 60)


@one_transport
@pytest.mark.parametrize(
    ("scope", "naming"),
    [
        ({"remember": "always"}, "remember"),
        ({"remember_for": 0}, "remember_for"),
        ({"remember_for": 1e300}, "remember_for"),
        ({"rememberFor": 60}, "Write `remember_for`"),
    ],
)
async def test_a_scope_that_cannot_be_read_rejects_its_tool(phone, scope, naming):
    rejected = (await phone.ask("tools", tools=[asking("locate", **scope)]))["rejected"]
    assert naming in rejected[0]["message"]


async def test_the_catalogs_scope_is_narrowed_but_never_widened(tmp_path):
    catalog = [asking(remember="arguments", remember_for="1d")]
    with private_backend(tmp_path, catalog=catalog) as old:
        async with old.bridge() as bridge:
            for scope, expected in [
                ({"remember": "tool", "remember_for": 1e6}, ("arguments", 86400)),
                ({"remember": "never"}, ("never", 86400)),
                ({"remember_for": 600}, ("arguments", 600)),
            ]:
                install = {"user_id": "mia", "install_id": f"phone-{expected[0]}-{expected[1]}"}
                async with socket_device(old, *install.values(), [asking(**scope)]) as phone:
                    call = await bridge.submit("open", **install)
                    [listed] = await bridge.tools(*install.values())
                    assert (call.consent.remember, call.consent.remember_for) == expected
                    assert listed.consent == call.consent
                    await always(phone, call)
            queued = await bridge.submit("open", **install)
            assert queued.state == COVERED
        old.kill()
        with Backend(tmp_path, old.redis_url, catalog=[asking(remember="never")]) as new:
            async with socket_device(new, *install.values()) as phone:
                reply = await phone.ask("claim", call_id=queued.id, claim_id="c")
                assert verdict(reply) == "consent_required"
