"""RFC 8628 as a backend serves it."""

import asyncio
import json
import re

import pytest
from authlib.integrations.requests_client import OAuth2Session, OAuthError
from authlib.oauth2.rfc8414 import AuthorizationServerMetadata

from tests.pairing.support import (
    DEVICE_CODE,
    paired,
    pairing_backend,
    post,
    redeem,
    refresh,
    start,
)
from tests.support.devices import hello_with
from toolbridge import Bridge, Refused
from toolbridge.ledger.redis.shards import shard_of


async def refusal_of(asking):
    with pytest.raises(Refused) as raised:
        await asking
    return raised.value.code


async def greeting(backend, tokens):
    hello = hello_with([], type="hello", token=tokens["access_token"])
    return (await backend.request("POST", "/v1/device", hello, key=tokens["access_token"]))[1]


async def test_authlib_pairs_and_renews(backend, bridge, user):
    _, metadata = await backend.request("GET", "/.well-known/oauth-authorization-server", key=None)
    token_url = metadata["token_endpoint"]
    with OAuth2Session("any-client") as client:
        client.trust_env = False
        form = {"client_id": "any-client", "name": "Mia’s ☕ laptop"}  # noqa: RUF001
        url = metadata["device_authorization_endpoint"]
        started = client.post(url, data=form, withhold_token=True).json()
        assert re.fullmatch("[B-Z]{4}-[B-Z]{4}", started["user_code"])
        page = f"{backend.url}/console#/pair?user_code={started['user_code']}"
        assert (started["verification_uri_complete"], started["expires_in"]) == (page, 600)

        def poll():
            code = started["device_code"]
            return client.fetch_token(token_url, grant_type=DEVICE_CODE, device_code=code)

        with pytest.raises(OAuthError, match="authorization_pending"):
            poll()
        assert (await bridge.pairing(started["user_code"])).name == form["name"]
        approved = await bridge.approve_pairing(started["user_code"], user_id=user)
        first = dict(poll())
        second = client.refresh_token(token_url)

    assert first["refresh_token"] != second["refresh_token"]
    assert (second["user_id"], second["expires_in"]) == (user, 3600)
    assert (await greeting(backend, second))["install_id"] == approved.install_id
    (install,) = await bridge.installs(user)
    assert (install.install_id, install.name) == (approved.install_id, form["name"])


async def test_a_code_is_read_as_people_type_it_and_works_once(backend, user):
    code = (await start(backend))["user_code"]
    async with Bridge(backend.redis_url) as bridge:
        for typed in code.lower(), code.replace("-", ""), f" {code.replace('-', ' ')}\n":
            assert (await bridge.pairing(typed)).user_code == code
        approvals = [bridge.approve_pairing(code, user_id=f"{user}-{n}") for n in range(4)]
        outcomes = await asyncio.gather(*approvals, return_exceptions=True)
        assert sorted(getattr(each, "code", "ok") for each in outcomes) == ["not_found"] * 3 + [
            "ok"
        ]
        assert await refusal_of(bridge.deny_pairing(code, user_id=user)) == "not_found"


async def test_a_device_hears_of_its_haste_a_denial_and_an_expiry(backend, bridge, user):
    denied, expired = await start(backend), await start(backend)
    polls = await asyncio.gather(redeem(backend, denied), redeem(backend, denied))
    assert sorted(poll["error"] for poll in polls) == ["authorization_pending", "slow_down"]
    await bridge.deny_pairing(denied["user_code"])
    assert (await redeem(backend, denied))["error"] == "access_denied"

    code, redis = expired["user_code"], backend.redis.client
    key = f"toolbridge:{{{shard_of(code)}}}:pairing:{code}"
    stored = json.loads(redis.hget(key, "pairing"))
    redis.hset(key, "pairing", json.dumps(stored | {"expires_at": stored["created_at"]}))
    assert (await redeem(backend, expired))["error"] == "expired_token"
    assert await refusal_of(bridge.approve_pairing(code, user_id=user)) == "not_found"


async def test_a_lost_response_locks_nobody_out(backend, bridge, user):
    started, _ = await paired(backend, bridge, user)
    first = await redeem(backend, started)
    await refresh(backend, first)
    second = await refresh(backend, first)
    assert (await greeting(backend, await refresh(backend, second)))["type"] == "welcome"


@pytest.mark.parametrize("stolen", ["device code", "retired token", "voided successor"])
async def test_a_token_that_was_replaced_signs_the_install_out(backend, bridge, user, stolen):
    started, first = await paired(backend, bridge, user)
    voided = await refresh(backend, first)
    newest = await refresh(backend, await refresh(backend, first))

    old = {"retired token": first, "voided successor": voided}.get(stolen)
    answer = await (refresh(backend, old) if old else redeem(backend, started))

    assert answer["error"] == (await refresh(backend, newest))["error"] == "invalid_grant"
    assert (await greeting(backend, newest))["code"] == "unauthorized"
    assert await bridge.installs(user) == []


async def test_a_made_up_token_signs_nobody_out(backend, bridge, user):
    started, tokens = await paired(backend, bridge, user)
    names, _, secret = tokens["refresh_token"].partition(".")
    for made_up in f"{names[:-8]}QUFBQUFB.{secret}", "nonsense", "é", tokens["access_token"]:
        assert (await refresh(backend, {"refresh_token": made_up}))["error"] == "invalid_grant"
    guessed = {"device_code": started["user_code"] + ".guess"}
    assert (await redeem(backend, guessed))["error"] == "invalid_grant"
    assert "access_token" in await refresh(backend, tokens)


@pytest.mark.parametrize("how", ["revoke", "erase"])
async def test_revocation_and_erasure_void_the_chain_and_the_device_code(
    backend, bridge, user, how
):
    started, tokens = await paired(backend, bridge, user)
    await (bridge.erase_user(user) if how == "erase" else bridge.revoke(user, tokens["install_id"]))

    assert (await refresh(backend, tokens))["error"] == "invalid_grant"
    assert (await redeem(backend, started))["error"] == "invalid_grant"
    assert await bridge.installs(user) == []
    assert "access_token" in (await paired(backend, bridge, user))[1]


async def test_redis_holds_no_token(backend, bridge, user):
    started, tokens = await paired(backend, bridge, user)
    redis = backend.redis.client
    hashes = [redis.hgetall(key) for key in redis.scan_iter(_type="hash")]
    assert user in str(hashes)
    for token in started["device_code"], tokens["refresh_token"]:
        assert token.partition(".")[2] not in str(hashes)


async def test_one_users_guesses_stop_that_user_alone(backend, bridge, user):
    code = (await start(backend))["user_code"]
    guesses = (refusal_of(bridge.pairing("BBBB-BBBB", user_id=user)) for _ in range(15))
    assert sorted(await asyncio.gather(*guesses)) == ["not_found"] * 10 + ["rate_limited"] * 5
    assert await refusal_of(bridge.approve_pairing(code, user_id=user)) == "rate_limited"
    for _ in range(15):
        await bridge.pairing(code, user_id=f"{user}-other")


@pytest.mark.parametrize(
    ("route", "form", "error"),
    [
        ("device_authorization", {"name": "no client"}, "invalid_request"),
        ("device_authorization", {"client_id": "a", "name": "x" * 101}, "invalid_request"),
        ("device_authorization", {"client_id": "a", "name": "a\u202eb"}, "invalid_request"),
        ("token", {"grant_type": "password"}, "unsupported_grant_type"),
        ("token", {"grant_type": DEVICE_CODE}, "invalid_request"),
        ("token", {"grant_type": "x" * 20_000}, "invalid_request"),
    ],
)
async def test_a_bad_request_gets_the_error_of_the_rfc(backend, route, form, error):
    status, body = await post(backend, route, **form)
    assert (status, body["error"]) == (413 if len(str(form)) > 16_384 else 400, error)


async def test_behind_a_proxy_each_network_has_its_own_starts(tmp_path):
    settings = {
        "public_url": "https://example.com/tools/",
        "pairing_url": "https://app.example/link?via=cli",
        "trusted_proxies": "127.0.0.0/8",
        "pairing_starts_per_minute": 2,
    }
    with pairing_backend(tmp_path, **settings) as backend:
        addresses = ["192.0.2.1"] * 3 + ["192.0.2.2", "2001:db8::1", "2001:db8::2", "2001:db8::3"]
        answers = [
            await post(backend, "device_authorization", {"x-forwarded-for": each}, client_id="a")
            for each in addresses
        ]
        _, metadata = await backend.request("GET", "/.well-known/oauth-authorization-server/tools")

    assert [status for status, _ in answers] == [200, 200, 429, 200, 200, 200, 429]
    first = answers[0][1]
    page = f"https://app.example/link?via=cli&user_code={first['user_code']}"
    assert first["verification_uri_complete"] == page
    AuthorizationServerMetadata(metadata).validate()
    assert metadata["issuer"] == "https://example.com/tools"


async def test_a_forwarded_address_is_believed_only_from_a_trusted_proxy(backend, bridge):
    claim = {"x-forwarded-for": "192.0.2.1"}
    _, started = await post(backend, "device_authorization", claim, client_id="a")
    assert (await bridge.pairing(started["user_code"])).address == "127.0.0.1"
