"""The consent callback, and the grants that it makes."""

import asyncio

import pytest

from tests.support.waiting import eventually, soon
from tests.worker.support import final
from toolbridge.worker import Denied, Worker


def worker_asking(on_consent):
    worker = Worker(on_consent=on_consent)
    worker.tool(lambda: "Oslo", name="locate", consent="Share your location?")
    return worker


class Person:
    """Each prompt is a future that a test answers, and that is cancelled if the prompt closes."""

    def __init__(self):
        self.prompts = asyncio.Queue()

    async def __call__(self, call):
        answer = asyncio.Future()
        self.prompts.put_nowait(answer)
        return await answer


async def test_each_decision_covers_what_it_says(serve, link, bridge, user):
    answers, asked = ["allow_once", False, "allow_always", "deny"], []

    def on_consent(call):
        asked.append(call.consent.message)
        return answers.pop(0)

    worker = await serve(worker_asking(on_consent), link)
    states = [(await bridge.call("locate", user_id=user)).state for _ in range(4)]
    assert states == ["completed", "denied", "completed", "completed"]
    assert asked == ["Share your location?"] * 3

    assert [grant.tool for grant in await worker.grants()] == ["locate"]
    await worker.withdraw_grant("locate")
    assert await worker.grants() == []
    assert (await bridge.call("locate", user_id=user)).state == "denied"


def refusing(call):
    raise Denied("Driving.")


@pytest.mark.parametrize(
    ("on_consent", "reason"),
    [
        (None, "nobody to ask"),
        (refusing, "Driving."),
        (lambda call: 1 / 0, "failed to ask"),
        (lambda call: "no", "failed to ask"),
    ],
)
async def test_anything_but_a_yes_denies_and_says_why(serve, bridge, user, on_consent, reason):
    await serve(worker_asking(on_consent))
    call = await bridge.call("locate", user_id=user)
    assert (call.state, call.may_have_run) == ("denied", False)
    assert reason in call.error.message


@pytest.mark.parametrize("other_install", ["laptop", "phone"])
async def test_a_prompt_closes_when_another_is_answered(serve, link, bridge, user, other_install):
    here, there = Person(), Person()
    await serve(worker_asking(here), link)
    await serve(worker_asking(there), link, other_install)
    call = await bridge.submit("locate", user_id=user)
    ignored, answered = await soon(here.prompts.get()), await soon(there.prompts.get())

    answered.set_result(True)
    call = await final(bridge, call)
    assert (call.output, call.install_id) == ("Oslo", other_install)
    await eventually(ignored.cancelled)


async def test_prompts_outlast_a_disconnect_unless_their_call_ended(
    serve, link, wire, bridge, user
):
    person = Person()
    await serve(worker_asking(person), link, through=wire)
    kept = await bridge.submit("locate", user_id=user)
    kept_prompt = await soon(person.prompts.get())
    ended = await bridge.submit("locate", user_id=user)
    ended_prompt = await soon(person.prompts.get())

    wire.cut()
    await bridge.cancel(ended.id)
    wire.mend()
    await eventually(ended_prompt.cancelled)
    kept_prompt.set_result("allow_once")
    assert (await final(bridge, kept)).output == "Oslo"
    assert person.prompts.empty()
