"""The wake webhook, as its receiver sees it."""

import asyncio
import base64
import queue
import re
import threading
import time
from collections import defaultdict
from email.utils import formatdate

import pytest
from standardwebhooks import Webhook, WebhookVerificationError

from tests.conformance.support import deployment, final, outside_server, until_offline
from tests.support.devices import socket_device
from tests.support.processes import PATIENCE
from toolbridge.backend.wake import WakeWebhook
from toolbridge.protocol.errors import SetupError

SECRET, NEXT_SECRET, WRONG_SECRET = (
    "whsec_" + base64.b64encode(bytes([n]) * 32).decode() for n in range(3)
)


class Receiver:
    """Verifies each request and keeps it by user. `answers` may hold a user's own responder."""

    def __init__(self):
        self.requests = defaultdict(queue.SimpleQueue)
        self.answers, self.headers = {}, {}

    def respond(self, headers, body):
        event = Webhook(SECRET).verify(body, headers)
        user = event["data"]["user_id"]
        self.requests[user].put((event["data"], headers, body))
        return self.answers.get(user, lambda: 204)(), b"", *self.headers.get(user, ())

    async def next(self, user):
        return await asyncio.to_thread(self.requests[user].get, timeout=PATIENCE)


@pytest.fixture(scope="module")
def receiver():
    return Receiver()


@pytest.fixture(scope="module")
def backend(tmp_path_factory, receiver):
    folder, secrets = tmp_path_factory.mktemp("wake"), f"{NEXT_SECRET},{SECRET}"
    with (
        outside_server(receiver.respond) as url,
        deployment(folder, wake_url=url, wake_secret=secrets) as running,
    ):
        yield running


@pytest.fixture
def stalled(receiver, user):
    """The receiver takes this user's requests and does not answer until the event is set."""
    may_answer = threading.Event()
    receiver.answers[user] = lambda: may_answer.wait(PATIENCE) and 204
    yield may_answer
    may_answer.set()


@pytest.mark.parametrize(("tool", "state"), [("echo", "queued"), ("locate", "awaiting_consent")])
async def test_a_call_for_an_offline_install_sends_a_signed_wake(
    receiver, submit, user, tool, state
):
    call = await submit(tool, {"text": "private"})
    data, headers, body = await receiver.next(user)
    assert (data["call_id"], data["tool"], data["state"]) == (call.id, tool, state)
    assert (data["install_id"], data["install_ids"]) == ("phone", ["phone"])
    assert b"private" not in body
    assert Webhook(NEXT_SECRET).verify(body, headers)["type"] == "call.waiting"
    with pytest.raises(WebhookVerificationError):
        Webhook(WRONG_SECRET).verify(body, headers)


async def test_an_untargeted_wake_names_the_installs_with_the_tool(
    backend, bridge, receiver, submit, user
):
    for install_id, tool in ("phone", "scan"), ("tablet", "scan"), ("laptop", "echo"):
        async with socket_device(backend, user, install_id, [tool]):
            pass
    await until_offline(bridge, user)
    await submit("scan", install_id=None)
    data, _, _ = await receiver.next(user)
    assert (data["install_id"], sorted(data["install_ids"])) == (None, ["phone", "tablet"])


async def test_an_install_is_woken_only_once_it_has_left_its_call_waiting(
    backend, bridge, receiver, submit, user
):
    async with socket_device(backend, user, "phone") as phone:
        taken, left = await submit("echo"), await submit("echo")
        await phone.claim(taken.id)
        witness = await submit("echo", install_id="laptop")
        assert (await receiver.next(user))[0]["call_id"] == witness.id
    assert (await receiver.next(user))[0]["call_id"] == left.id
    assert receiver.requests[user].empty()


async def test_a_wake_is_retried_under_one_id_until_accepted_or_needless(
    bridge, receiver, submit, user
):
    accepted, cancelled = f"{user}-accepted", f"{user}-cancelled"
    receiver.answers[user] = lambda: 500

    def cancel_first():
        was_cancelled.wait(PATIENCE)
        return 500

    was_cancelled, receiver.answers[cancelled] = threading.Event(), cancel_first
    await submit("echo", user_id=accepted)
    needless = await submit("echo", user_id=cancelled)
    await receiver.next(accepted)
    await receiver.next(cancelled)
    await bridge.cancel(needless.id)
    was_cancelled.set()

    call = await submit("echo")
    attempts = [await receiver.next(user) for _ in range(3)]
    await bridge.cancel(call.id)
    assert len({(headers["webhook-id"], body) for _, headers, body in attempts}) == 1
    assert receiver.requests[accepted].empty()
    assert receiver.requests[cancelled].empty()


async def test_a_receiver_can_ask_for_a_pause_or_say_that_it_is_gone(
    backend, receiver, submit, user
):
    until = int(time.time()) + 5
    cases = {
        "seconds": (429, "4"),
        "date": (503, formatdate(until, usegmt=True)),
        "past-the-deadline": (429, "9" * 400),
        "gone": (410, ""),
    }
    for case, (status, retry_after) in cases.items():
        receiver.answers[user + case] = lambda status=status: status
        receiver.headers[user + case] = [("retry-after", retry_after)]
        await submit("echo", user_id=user + case)

    async def sent_at(case):
        return int((await receiver.next(user + case))[1]["webhook-timestamp"])

    first = {case: await sent_at(case) for case in cases}
    assert await sent_at("seconds") >= first["seconds"] + 4
    assert await sent_at("date") >= until
    assert all(receiver.requests[user + case].empty() for case in ("past-the-deadline", "gone"))
    assert "wake_url_gone" in backend.output


async def test_a_stalled_receiver_holds_up_neither_calls_nor_the_feed(
    backend, bridge, receiver, submit, user, stalled
):
    call = await submit("echo")
    await receiver.next(user)
    feed = bridge.feed(await bridge.feed_position())
    async with socket_device(backend, user, "phone") as phone:
        await phone.answer(call.id)
    assert (await final(bridge, call)).state == "completed"
    while (await anext(feed)).type != "call.completed":
        pass
    await feed.aclose()
    assert call.id not in "".join(re.findall(".*wake_failed.*", backend.output)), "it timed out"


async def test_a_wake_survives_the_death_of_the_backend_that_was_sending_it(
    backend, receiver, submit, user, stalled
):
    await submit("echo", timeout=600)
    _, first, _ = await receiver.next(user)
    backend.kill()
    stalled.set()
    await asyncio.to_thread(backend.start)
    _, second, _ = await receiver.next(user)
    assert second["webhook-id"] == first["webhook-id"]


@pytest.mark.parametrize("secret", [None, "whsec_c2hvcnQ=", "not base64, and long enough to pass"])
def test_a_missing_or_weak_secret_is_a_setup_error(secret):
    with pytest.raises(SetupError, match="TOOLBRIDGE_WAKE_SECRET"):
        WakeWebhook("https://app.example/wake", secret)
