"""Tokens, revocation, proxies and certificates."""

import asyncio
import contextlib
import ssl

import pytest
import trustme

from tests.support.processes import free_port
from tests.support.proxy import Proxy
from tests.support.waiting import eventually, soon
from tests.worker.support import final, options_for
from toolbridge import Refused, SetupError
from toolbridge.worker import Worker

over_a_backend = pytest.mark.parametrize("link", ["websocket", "http"])


def pinging():
    worker = Worker()
    worker.tool(lambda: "pong", name="ping")
    return worker


@over_a_backend
async def test_the_token_callback_replaces_a_token_that_expires(serve, link, backend, bridge, user):
    asked = []

    async def token():
        asked.append(None)
        if len(asked) == 1:
            raise OSError("the issuer is down")
        return await backend.token(user, "laptop", ttl=2 if len(asked) == 2 else 600)

    await serve(pinging(), link, token=token)
    async with asyncio.timeout(30):
        while len(asked) < 3:
            assert (await bridge.call("ping", user_id=user)).output == "pong"
            await asyncio.sleep(0.1)
    assert (await bridge.call("ping", user_id=user)).output == "pong"


@over_a_backend
async def test_a_token_that_has_expired_already_is_replaced(serve, link, backend, bridge, user):
    tokens = [await backend.token(user, "laptop"), await backend.token(user, "laptop", ttl=0.001)]
    await serve(pinging(), link, token=tokens.pop)
    assert (await bridge.call("ping", user_id=user)).output == "pong"
    assert not tokens


async def test_a_result_outlives_a_fixed_token_that_expires(backend, serve, bridge, user, tmp_path):
    worker, gate = Worker(), asyncio.Event()
    worker.tool(lambda: gate.wait(), name="hold")
    token = await backend.token(user, "laptop", ttl=3)
    run = asyncio.create_task(worker.run(backend.url, token=token, state_dir=tmp_path / "state"))
    await worker.wait_connected()
    call = await bridge.submit("hold", user_id=user)
    async with asyncio.timeout(30):
        while (await bridge.installs(user))[0].online:
            await asyncio.sleep(0.1)
    gate.set()
    with pytest.raises(Refused, match="expired"):
        await soon(run)

    await serve(worker)
    assert (await final(bridge, call)).output is True


@over_a_backend
async def test_a_bad_token_ends_the_run(serve, link):
    with pytest.raises(Refused) as raised:
        await soon(serve(pinging(), link, token=lambda: "nonsense"))
    assert raised.value.code == "unauthorized"


async def test_revocation_stops_the_worker_and_its_tools(link, backend, bridge, user, tmp_path):
    worker, started, stopped = Worker(), asyncio.Event(), asyncio.Event()

    @worker.tool
    async def hold():
        started.set()
        try:
            await asyncio.Future()
        finally:
            stopped.set()

    options = await options_for(backend, link, user)
    if link != "redis":  # a callback that could sign in again is not asked to
        options["token"] = lambda: backend.token(user, "laptop")
    run = asyncio.create_task(worker.run(**options, state_dir=tmp_path))
    await worker.wait_connected()
    await bridge.submit("hold", user_id=user, install_id="laptop")
    await soon(started.wait())
    await bridge.revoke(user, "laptop")
    with pytest.raises(Refused) as raised:
        await soon(run)
    assert (raised.value.code, stopped.is_set()) == ("unauthorized", True)


async def test_signing_out_ends_the_run_and_cancels_its_calls(
    link, backend, bridge, user, tmp_path
):
    worker = Worker(on_consent=lambda call: asyncio.sleep(60))
    worker.tool(lambda: None, name="ask", consent="May I?")
    options = await options_for(backend, link, user)
    run = asyncio.create_task(worker.run(**options, state_dir=tmp_path))
    await worker.wait_connected()
    call = await bridge.submit("ask", user_id=user, install_id="laptop")
    await worker.sign_out()
    await soon(run)
    assert (await bridge.get(call.id)).error.code == "install_revoked"


async def test_a_worker_waits_for_a_server_that_is_not_up_yet(serve, link, wire, bridge, user):
    wire.cut()
    starting = asyncio.create_task(serve(pinging(), link, through=wire))
    await eventually(lambda: wire.turned_away >= 2)
    wire.mend()
    await soon(starting)
    assert (await bridge.call("ping", user_id=user)).output == "pong"


class TlsProxy(Proxy):
    """Answers CONNECT, then ends TLS itself and leads to the backend."""

    def __init__(self, authority):
        super().__init__()
        self.requests = []
        self._tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
        authority.issue_cert("127.0.0.1").configure_cert(self._tls)

    async def connect(self, reader, writer):
        self.requests.append((await reader.readuntil(b"\r\n\r\n")).split(b" HTTP")[0].decode())
        writer.write(b"HTTP/1.1 200 OK\r\n\r\n")
        await writer.start_tls(self._tls)
        return await super().connect(reader, writer)


@over_a_backend
async def test_https_proxy_and_a_ca_file_are_honoured(
    link, backend, bridge, user, tmp_path, monkeypatch
):
    authority, ca_file = trustme.CA(), tmp_path / "ca.pem"
    authority.cert_pem.write_to_path(ca_file)
    address = f"127.0.0.1:{free_port()}"  # nothing listens here, so only the proxy leads on
    options = await options_for(backend, link, user)
    options |= {"url": f"https://{address}", "state_dir": tmp_path}
    with contextlib.closing(TlsProxy(authority)) as proxy:
        for name in ("no_proxy", "NO_PROXY", "https_proxy"):
            monkeypatch.delenv(name, raising=False)
        monkeypatch.setenv("HTTPS_PROXY", f"http://127.0.0.1:{await proxy.lead_to(backend.port)}")

        with pytest.raises(SetupError, match="not trusted"):
            await soon(pinging().run(**options))
        async with pinging().running(**options, ca_file=ca_file):
            assert (await bridge.call("ping", user_id=user)).output == "pong"
    assert set(proxy.requests) == {f"CONNECT {address}"}


async def test_a_setting_that_cannot_work_is_named(backend, tmp_path):
    usual = {"url": backend.url, "token": "token", "state_dir": tmp_path}
    for mistake, named in (
        ({"url": "127.0.0.1:8700"}, "must start with"),
        ({"url": f"{backend.url}/elsewhere", "transport": "websocket"}, "not a toolbridge backend"),
        ({"url": backend.redis_url}, "user id and an install id"),
        ({"token": None}, "needs a device token"),
        ({"transport": "pigeon"}, "`transport`"),
        ({"concurrency": 0}, "`concurrency`"),
        ({"ca_file": tmp_path / "absent.pem"}, "absent.pem"),
        ({"metrics_port": backend.port}, "Cannot serve metrics"),
    ):
        with pytest.raises(SetupError, match=named):
            async with asyncio.timeout(30), Worker().running(**usual | mistake):
                pass
