"""Tokens from an outside issuer, which names the user while the device names its install."""

import asyncio
import json
import threading
import time

import jwt
import pytest
from cryptography.hazmat.primitives.asymmetric import ec, ed25519, rsa

from tests.conformance.support import deployment, greet, outside_server, token_for, verdict
from tests.support.processes import PATIENCE
from toolbridge.protocol.errors import SetupError
from toolbridge.web.issuer import Issuer

NAME, AUDIENCE = "https://login.example", "toolbridge"
NEW_KEY = {
    "RS256": lambda: rsa.generate_private_key(65537, 2048),
    "ES256": lambda: ec.generate_private_key(ec.SECP256R1()),
    "EdDSA": ed25519.Ed25519PrivateKey.generate,
}


class Login:
    """An issuer whose keys, health and speed a test controls."""

    def __init__(self):
        self.keys, self.published, self.status = {}, [], 200
        self.asked, self.may_answer = threading.Event(), threading.Event()
        self.may_answer.set()
        for algorithm in NEW_KEY:
            self.add_key(algorithm, algorithm)

    def add_key(self, key_id, algorithm="ES256", *, publish=True):
        self.keys[key_id] = key, _ = NEW_KEY[algorithm](), algorithm
        jwk = jwt.get_algorithm_by_name(algorithm).to_jwk(key.public_key(), as_dict=True)
        self.published += [{**jwk, "kid": key_id}] if publish else []

    def respond(self, headers, body):
        self.asked.set()
        self.may_answer.wait(PATIENCE)
        return self.status, json.dumps({"keys": self.published}).encode()

    def token(self, user, key_id="ES256", *, named=None, **changes):
        claims = {"iss": NAME, "aud": AUDIENCE, "email": user, "install_id": None, **changes}
        return token_for("opaque", *self.keys[key_id], {"kid": named or key_id}, **claims)


@pytest.fixture(scope="module")
def login():
    return Login()


@pytest.fixture(scope="module")
def backend(tmp_path_factory, login):
    settings = {"jwt_issuer": NAME, "jwt_audience": AUDIENCE, "jwt_user_claim": "email"}
    with (
        outside_server(login.respond) as url,
        deployment(tmp_path_factory.mktemp("issuer"), jwks_url=url, **settings) as running,
    ):
        yield running


@pytest.fixture(params=["websocket", "http"])
def hello(backend, request):
    return lambda token, install_id="phone": greet(backend, request.param, token, install_id)


@pytest.mark.parametrize("algorithm", NEW_KEY)
async def test_the_token_names_the_user_and_the_device_its_install(hello, login, user, algorithm):
    welcome = await hello(login.token(user, algorithm), "Mia's 手机/1%")
    assert (welcome["user_id"], welcome["install_id"]) == (user, "Mia's 手机/1%")


async def test_a_poll_names_its_install_too(backend, login, submit, user):
    call, headers = await submit("echo"), {"toolbridge-install-id": "phone"}
    _, page = await backend.request(
        "GET", "/v1/device/calls", key=login.token(user), headers=headers
    )
    assert [each["id"] for each in page["calls"]] == [call.id]


async def test_a_device_that_names_no_install_is_told_how(hello, login, user):
    reply = await hello(login.token(user), None)
    assert verdict(reply) == "unauthorized"
    assert "`install_id` in `hello`" in reply["message"]


async def test_a_token_that_is_not_for_this_backend_is_refused(hello, login, user):
    login.add_key("forger", publish=False)
    for token in (
        login.token(user, iss="https://other.example"),
        login.token(user, aud="another-app"),
        login.token(user, exp=int(time.time()) - 1),
        login.token(user, install_id="laptop"),
        login.token(user, "forger", named="ES256"),
        login.token(user, "forger", named="RS256"),
        login.token(user, "forger"),
        "not.a.token",
        *(login.token(user, **{claim: None}) for claim in ("iss", "aud", "email", "iat", "exp")),
    ):
        assert verdict(await hello(token)) == "unauthorized"


async def test_another_claim_can_name_the_app(login, user, tmp_path):
    ours = "https://app.example,https://www.example"
    settings = {"jwt_issuer": NAME, "jwt_audience": ours, "jwt_audience_claim": "azp"}
    with (
        outside_server(login.respond) as url,
        deployment(tmp_path, jwks_url=url, **settings) as own,
    ):
        for claims, expected in [
            ({"aud": None, "azp": "https://www.example"}, "welcome"),
            ({"aud": "its-api", "azp": "https://app.example"}, "welcome"),
            ({"aud": None, "azp": "https://app"}, "unauthorized"),
            ({"aud": None, "azp": {}}, "unauthorized"),
            ({"aud": "https://app.example"}, "unauthorized"),
        ]:
            assert (
                verdict(await greet(own, "http", login.token(user, **claims), "phone")) == expected
            )


async def test_the_backends_own_tokens_still_work(hello, bridge, user):
    assert verdict(await hello(await bridge.token(user, "phone"))) == "welcome"


async def test_revoking_voids_an_outside_token_for_that_install(hello, bridge, login, user):
    token = login.token(user)
    await bridge.revoke(user, "phone")
    assert verdict(await hello(token)) == "unauthorized"


async def test_an_issuer_that_is_down_is_unavailable_and_known_keys_go_on(hello, login, user):
    await hello(login.token(user))
    login.add_key(user)
    login.status = 500
    try:
        assert verdict(await hello(login.token(user, user))) == "unavailable"
        assert verdict(await hello(login.token(user))) == "welcome"
    finally:
        login.status = 200
    assert verdict(await hello(login.token(user, user))) == "welcome"


async def test_a_slow_issuer_holds_up_only_those_who_need_its_new_key(backend, login, user):
    await greet(backend, "http", login.token(user), "phone")
    login.add_key(user)
    login.asked.clear()
    login.may_answer.clear()
    try:
        held = asyncio.create_task(greet(backend, "http", login.token(user, user), "phone"))
        await asyncio.to_thread(login.asked.wait, PATIENCE)
        assert verdict(await greet(backend, "http", login.token(user), "phone")) == "welcome"
        assert not held.done()
    finally:
        login.may_answer.set()
    assert verdict(await held) == "welcome"


def test_an_issuer_without_an_audience_is_a_setup_error():
    with pytest.raises(SetupError, match="--jwt-audience"):
        Issuer("https://login.example/jwks.json", NAME, None)
