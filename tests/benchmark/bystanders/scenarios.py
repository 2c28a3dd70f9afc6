"""What the heavy user does. Each scenario is a series of operations at the default limits."""

import asyncio
import collections
import functools
import itertools
import json

from tests.benchmark.bystanders.heavy_user import AT_ONCE, USER, for_each, raw
from tests.benchmark.bystanders.study import run
from tests.benchmark.party import API_KEY
from toolbridge import Bridge

_KIB, _MIB = 1024, 1024 * 1024
_OPEN_CALLS = 1000
_TOOLS = [{"name": "work"}, {"name": "guarded", "consent": {"message": "May I?"}}]


def _records(size):
    """Nearly `size` bytes of small objects, which cost more to read than one long text."""
    record = {"name": "x" * 40, "size": 12345, "tags": ["one", "two"]}
    return raw({"records": [record] * ((size - 32) // (len(raw(record)) + 1))})


def _invocation(tool, **fields):
    target = {"target_user_id": USER, "target_client_id": "phone"}
    return {"type": "custom_client_tool_invocation", "tool": {"name": tool}, **target, **fields}


async def _open_calls(user, install, count):
    """Waits for calls that were sent by the bus, and returns their ids."""
    while True:
        calls = json.loads(await user.request("/v1/device/calls", install=install))["calls"]
        if len(calls) >= count:
            return [call["id"] for call in calls]
        await asyncio.sleep(0.05)


async def results(study):
    user, output = study.user, _records(8 * _MIB)
    await user.post_frame("phone", "hello", protocol=1, tools=_TOOLS)

    async def answer(send, call_id):
        await send("claim", call_id=call_id, claim_id="c")
        await send("result", call_id=call_id, claim_id="c", output=output)

    ids = await for_each(range(AT_ONCE), lambda _: user.submit("work", "phone"))
    post = functools.partial(user.post_frame, "phone")
    await study.once(
        "Write 32 results of 8 MiB at once, over HTTP",
        lambda: for_each(ids, lambda id: answer(post, id)),
    )
    await study.repeat(
        "Read the 32 at once", lambda: for_each(ids, lambda id: user.request(f"/v1/calls/{id}"))
    )
    await study.repeat("List them", lambda: user.request("/v1/calls", user_id=USER, limit=500))

    await for_each(range(AT_ONCE), lambda _: user.request("/v1/events", _invocation("work")))
    ids = await _open_calls(user, "phone", AT_ONCE)
    sockets = await for_each(ids, lambda _: user.connect("phone"))

    count_outcomes = functools.partial(study.stage.redis.client.xlen, "toolbridge:outcomes")

    async def answer_invocations():
        await asyncio.gather(*map(answer, (socket.ask for socket in sockets), ids))
        while await asyncio.to_thread(count_outcomes) < AT_ONCE:
            await asyncio.sleep(0.05)

    await study.once("Write 32 more over sockets, as outcomes of the bus", answer_invocations)
    await study.once("Erase the user", user.erase)


async def open_calls(study):
    user, arguments = study.user, _records(256 * _KIB)
    await user.post_frame("phone", "hello", protocol=1, tools=_TOOLS)

    async def hello():
        socket = await user.connect("phone", tools=_TOOLS)
        await socket.receive("call", _OPEN_CALLS)
        await socket.close()

    await study.once(
        "Make 1,000 calls of 256 KiB",
        lambda: for_each(
            range(_OPEN_CALLS), lambda _: user.submit("work", "phone", arguments=arguments)
        ),
    )
    await study.repeat("Say `hello`, and receive them all", hello)
    await study.repeat("Poll", lambda: user.request("/v1/device/calls", install="phone"))
    await study.repeat("List with `limit=500`", lambda: user.request("/v1/calls", limit=500))
    await study.repeat(
        "List by a rare tool", lambda: user.request("/v1/calls", user_id=USER, tool="rare")
    )
    await study.once("Revoke their install", lambda: user.revoke("phone"))
    await study.once("Erase the user", user.erase)


async def fleet(study, size):
    user, names = study.user, [f"install-{number}" for number in range(size)]
    visitors = itertools.cycle(names)

    async def call_and_cancel():
        for tool in _TOOLS:
            await user.cancel(await user.submit(tool["name"]))

    async def list_fleet():
        await user.request("/v1/installs", user_id=USER)
        await user.request("/v1/tools", user_id=USER)

    async def visit(ids, decision):
        socket = await user.connect(install := next(visitors), tools=_TOOLS)
        await socket.receive("call", len(ids))
        await user.request("/v1/device/calls", install=install)
        call_id = ids.pop()
        if decision:
            await socket.ask("consent", call_id=call_id, decision=decision)
        await socket.ask("claim", call_id=call_id, claim_id="c")
        await socket.ask("result", call_id=call_id, claim_id="c", output=None)
        await socket.close()

    async def leave_open(tool, kind, decision=None):
        ids = await study.once(
            f"Make 1,000 untargeted calls {kind}",
            lambda: for_each(range(_OPEN_CALLS), lambda _: user.submit(tool)),
        )
        await study.repeat(
            "An install says `hello`, polls, and answers one",
            lambda: visit(ids, decision),
        )
        return ids

    sockets = await study.once(
        "Connect them all", lambda: for_each(names, lambda name: user.connect(name, tools=_TOOLS))
    )
    await study.repeat("Make and cancel untargeted calls while all are connected", call_and_cancel)
    await study.repeat("List the installs and their tools", list_fleet)
    await study.once("Disconnect them all", lambda: for_each(sockets, lambda each: each.close()))
    ids = await leave_open("work", "without consent")
    await study.once("Cancel the rest", lambda: for_each(ids, user.cancel))
    ids = await leave_open("guarded", "that need consent", "allow_once")
    await study.once(
        "An install allows the tool always",
        lambda: user.post_frame(names[-1], "consent", call_id=ids[0], decision="allow_always"),
    )
    await study.once("Revoke that install", lambda: user.revoke(names[-1]))
    await study.once("Erase the user", user.erase)


async def call_all(study):
    user, names = study.user, [f"install-{number}" for number in range(2000)]
    sockets = await for_each(names, lambda name: user.connect(name, tools=_TOOLS))
    await for_each(sockets[::10], lambda each: each.close())
    del sockets[::10]

    async def answer(socket):
        call_id = await socket.calls.get()
        await socket.ask("claim", call_id=call_id, claim_id="c")
        await socket.ask("result", call_id=call_id, claim_id="c", output=None)

    async def call_them():
        async with Bridge(study.stage.backend().url, api_key=API_KEY) as bridge:
            calls = bridge.call_all("work", user_id=USER, pickup_timeout=5)
            states = collections.Counter([call.state async for call in calls])
        assert states == {"completed": 1800, "expired": 200}, states

    answering = asyncio.gather(*map(answer, sockets))
    await asyncio.sleep(1)  # for what follows so many connections
    await study.once("Call them all, with 5 s for the offline tenth to come", call_them)
    await answering


def _declarations(count, size, mark):
    """`count` tools of nearly `size` bytes. The mark makes each set differ from every other."""
    field = {"type": "string", "description": "x" * 200}
    fields = {f"field_{number:03}": field for number in range((size - 256) // 248)}
    parameters = raw({"type": "object", "properties": fields})
    tool = {"description": f"Of {mark}", "parameters": parameters}
    return [{"name": f"tool_{number}", **tool} for number in range(count)]


async def declarations(study):
    user, marks = study.user, itertools.count()

    async def declare(install, count, size):
        socket = await user.connect(install, tools=_declarations(count, size, next(marks)))
        await socket.close()

    async def use(install=None):
        await user.cancel(await user.submit("tool_0", install))
        await user.request("/v1/tools", user_id=USER, **{"install_id": install} if install else {})
        await user.request("/v1/installs", user_id=USER)

    await study.repeat(
        "An install declares 256 tools of 32 KiB, anew each time",
        lambda: declare("large", 256, 32 * _KIB),
    )
    await study.repeat("Call it, cancel, and list its tools", lambda: use("large"))
    await study.once(
        "100 more installs declare 900 kB each",
        lambda: for_each(range(100), lambda number: declare(f"install-{number}", 30, 30_000)),
    )
    await study.repeat("One of them says `hello` again", lambda: declare("install-0", 30, 30_000))
    await study.repeat("Make an untargeted call, cancel, and list all tools and installs", use)
    await study.once("Erase the user", user.erase)


async def conversation(study):
    user, text, count = study.user, raw("x" * 250_000), 60

    async def post(number):
        message = {"id": f"{number}", "user_id": USER, "install_id": "phone", "text": text}
        await user.request("/v1/conversations/long/messages", message)

    async def follow():
        socket = await user.connect("phone")
        await socket.ask("follow", conversation_id="long", after=0)
        await socket.receive("entry", count)
        await socket.close()

    async def take_turn():
        answer = await user.request("/v1/turns/take", {"lease": 600, "wait": 30})
        claim, _ = json.JSONDecoder().raw_decode(answer.decode().partition('"claim":')[2])
        return claim

    async def reach_last_turn():
        for _ in range(count - 1):
            await user.request("/v1/turns/end", {"claim": await take_turn(), "status": "finished"})
        return await take_turn()

    await study.once("Write 60 messages of 250 kB", lambda: for_each(range(count), post))
    await study.repeat("Read a page", lambda: user.request("/v1/conversations/long/entries"))
    await study.repeat("Follow it from its start", follow)
    claim = await study.once("Take and end its turns", reach_last_turn)
    await study.repeat(
        "Read the last turn's history", lambda: user.request("/v1/turns/history", {"claim": claim})
    )
    await study.once("Erase the user", user.erase)


async def kept_calls(study):
    user = study.user
    call = {"user_id": USER, "install_id": "phone", "tool": "later", "if_offline": "fail"}
    async with Bridge(study.stage.backend().url, api_key=API_KEY) as bridge:
        position = await bridge.feed_position()

    async def list_rare():
        for scope in ({}, {"user_id": USER}):
            await user.request("/v1/calls", tool="rare", **scope)
            await user.request("/v1/calls", state="denied", **scope)

    batch = raw({"calls": [call] * 32})
    await study.once(
        "Make 10,240 calls that end at once, 1,024 at a time",
        lambda: for_each(range(320), lambda _: user.request("/v1/calls/batch", batch)),
    )
    await study.repeat("List by a rare tool, and by a rare state", list_rare)
    last = await user.submit("later", "phone")
    await study.repeat("Read the feed from before them", lambda: user.follow_feed(position, last))
    await study.once("Erase the user", user.erase)


async def dead_letters(study):
    user = study.user

    async def publish(count, event):
        await for_each(range(count), lambda _: user.request("/v1/events", event))
        # The bus keeps a stream's order, so all are filed once a call behind them has been made.
        install = f"after-{count}"
        await user.request("/v1/events", _invocation("later", target_client_id=install))
        await _open_calls(user, install, 1)

    large, small = raw(_invocation("missing", args=_records(250_000))), raw(_invocation("missing"))
    await study.once("Publish 3,000 events that are refused", lambda: publish(3000, small))
    await study.once("Publish 256 more, of 250 kB", lambda: publish(256, large))
    await study.repeat("List the largest page", lambda: user.request("/v1/dead-letters", limit=200))
    await study.once("Erase the user", user.erase)


async def flood(study):
    user, text = study.user, raw("x" * 250_000)

    async def send(number):
        message = {"conversation_id": f"flood-{number // 10}", "id": f"{number}", "text": text}
        await user.post_frame("phone", "message", **message)

    await study.once("A device sends 630 messages of 250 kB", lambda: for_each(range(630), send))
    await study.once("Erase the user", user.erase)


def _study(title, scenario, **settings):
    return f"bystanders: {title}", functools.partial(run, title, scenario, **settings)


STUDIES = dict(
    [
        _study("results of 8 MiB", results),
        _study("1,000 open calls of 256 KiB", open_calls),
        _study("a fleet of 400 installs", functools.partial(fleet, size=400)),
        _study("a fleet of 2,000 installs", functools.partial(fleet, size=2000)),
        # Its usual p99 is of about as many calls as the one that it is compared with.
        _study("call_all to 2,000 installs", call_all, usual_seconds=25, most_slowdown=2),
        _study("large declarations", declarations),
        _study("a conversation of 15 MB", conversation),
        _study("listings and the feed", kept_calls),
        _study("dead letters", dead_letters),
        _study("a flood of messages into 256 MiB of Redis", flood, maxmemory=256 * _MIB),
    ]
)
