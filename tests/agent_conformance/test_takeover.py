"""A turn passes between processes, in either language, and no tool runs twice."""

import asyncio
import random
import struct

import pytest

LANGUAGES = ["python", "typescript"]
_bits = random.Random(7)
FLOATS = [1e-5, 9.5e-6, 1e-7, 0.1, 1.5e22, 1e21, 5e-324, -123456.789]
FLOATS += [struct.unpack("d", _bits.randbytes(8))[0] for _ in range(20)]
# Whatever the two languages might spell or sort differently.
ARGUMENTS = [
    None,
    {"b": 1, "a": {"10": [True, None], "9": 2**70, "": -5, "__proto__": 1}},
    {"😀": '\x00\x1f\x7f\u2028"\\/é', "\uffff": 1, "é": 2},
    {"floats": FLOATS},
    ' {"z": 1.0, "y": [1e2, -0.0, 1E16, -0], "x": "\\u00e9"} ',
    *({"long": "x" * size} for size in (107, 108, 109, 236, 5000)),  # around BLAKE2b's blocks
    {"same": 1},
    {"same": 1},
]


@pytest.fixture(scope="module")
def heirs(launch):
    with launch("python") as python, launch("typescript") as typescript:
        yield {"python": python, "typescript": typescript}


async def run_on(sdk, chat, **options):
    running = (await sdk.bridge(chat.backend.url)).run_agent(name=chat.agent, **options)
    return running, await sdk.turn(chat.id)


@pytest.mark.parametrize("second", LANGUAGES)
@pytest.mark.parametrize("first", LANGUAGES)
async def test_a_killed_agents_turn_is_taken_over(launch, heirs, chat, device, first, second):
    await chat.send()
    with launch(first) as doomed:
        _, turn = await run_on(doomed, chat, lease=3)
        await turn.say("Lost words")
        turn.call("echo", {"pay": 5})
        call = await device.call()
        claim_id = await device.claim(call["id"])
    running = (await heirs[second].bridge(chat.backend.url)).run_agent(name=chat.agent)
    started = await chat.entry(kind="step")
    await chat.entry(kind="turn", status="started", after=started["seq"])
    await device.ask("tools", tools=[{"name": "receipt"}])  # as if the tool had navigated
    await device.ask("result", call_id=call["id"], claim_id=claim_id, output="paid")
    turn = await heirs[second].turn(chat.id)
    attempt, history, tools = await turn.read("attempt", "history", "tools")
    assert [tool["name"] for tool in tools] == ["receipt"]
    assert (attempt > 1, history[-1]["text"]) == (True, "paid")
    assert (await turn.call("echo", {"pay": 5}))["text"] == "paid"
    await turn.finish("Paid")
    assert ((await chat.reply()).text, len(await chat.calls())) == ("Paid", 1)
    await running.abort()


@pytest.mark.parametrize(("first", "second"), [LANGUAGES, LANGUAGES[::-1]])
async def test_an_abort_hands_on_a_turn_with_its_calls(
    heirs, chat, device, tmp_path, first, second
):
    (path := tmp_path / "é.txt").write_text("the same in each attempt")

    async def calls_of(sdk):
        # With such a lease, only a release lets the other one have the turn.
        running, turn = await run_on(sdk, chat, lease=3600)
        made = [await turn.submit("scan", arguments) for arguments in ARGUMENTS]
        file = await (await sdk.bridge(chat.backend.url)).upload(str(path), user_id=chat.user)
        made.append(await turn.submit("scan", {}, input_files=[file]))
        await running.abort()
        await turn.over()
        return [call["id"] for call in made]

    await chat.send()
    earlier = await calls_of(heirs[first])
    assert len(set(earlier)) == len(ARGUMENTS) + 1
    assert await calls_of(heirs[second]) == earlier


@pytest.mark.parametrize("order", [("python", "typescript"), ("typescript", "python")])
async def test_a_call_is_found_though_only_python_writes_whole_floats(heirs, chat, device, order):
    await chat.send()
    ids = set()
    for language in order:
        running, turn = await run_on(heirs[language], chat)
        zoom = 2.0 if language == "python" else 2
        ids.add((await turn.submit("scan", {"zoom": zoom, "at": [1e16, 3, 0.5]}))["id"])
        await running.abort()
    assert len(ids) == 1


async def test_a_turn_is_held_for_longer_than_its_lease(sdk, chat):
    await chat.send()
    running, turn = await run_on(sdk, chat, lease=3)
    rival = {"agent": chat.agent, "wait": 4.5}
    assert (await chat.backend.request("POST", "/v1/turns/take", rival))[1] == {"turns": []}
    await turn.finish("Mine")
    assert (await chat.reply()).text == "Mine"
    await running.abort()


@pytest.mark.parametrize("language", LANGUAGES)
async def test_nothing_keeps_a_process_alive_after_its_aborts(
    launch, proxy, chat, device, language
):
    await chat.send()
    with launch(language) as sdk:
        _, turn = await run_on(sdk, chat, lease=3600)
        turn.call("echo", {})
        call = await device.call()
        remote = await sdk.bridge(proxy.url, retry_for=3600)
        (await remote.feed()).next()
        (await remote.stream(call["id"])).next()
        for _ in range(12):
            remote.get(call["id"], wait=3600)
        await remote.installs(chat.user)
        sdk.popen.stdin.close()  # at which it aborts all that it was told to do
        # Shorter than any of the SDK's waits and timeouts.
        assert await asyncio.to_thread(sdk.popen.wait, 15) == 0
        assert "Warning" not in sdk.log.read_text()


@pytest.mark.parametrize(("first", "second"), [LANGUAGES, LANGUAGES[::-1]])
async def test_turns_keys_of_two_names_share_a_turn(heirs, chat, device, first, second):
    async def run_as(language, name):
        key = await chat.bridge.create_key(name, ["turns"])
        remote = await heirs[language].bridge(chat.backend.url, api_key=key.key)
        return remote.run_agent(name=chat.agent, lease=3600)

    await chat.send()
    running = await run_as(first, "blue")
    turn = await heirs[first].turn(chat.id)
    call = await turn.submit("echo", {"pay": 5}, metadata={"order": 7})
    assert (call["caller"], call["metadata"]) == ("blue", {"order": 7})
    await running.abort()

    running = await run_as(second, "green")
    await device.answer(call["id"], output="paid")
    turn = await heirs[second].turn(chat.id)
    assert (await turn.call("echo", {"pay": 5}))["call"]["id"] == call["id"]
    calling = turn.call("notes.read", {})
    await device.answer((await device.frame(is_for_notes))["call"]["id"], output="A receipt")
    await turn.finish((await calling)["text"])
    assert (await chat.reply()).text == "A receipt"
    assert [each.caller for each in await chat.calls()] == ["green", "blue"]
    await running.abort()


def is_for_notes(frame):
    return frame["type"] == "call" and frame["call"]["tool"] == "notes.read"
