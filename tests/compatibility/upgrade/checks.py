"""What must hold of a recording once today's backend serves it."""

import asyncio
import json

from prometheus_client.parser import text_string_to_metric_families

from tests.compatibility.stored import dialects
from tests.compatibility.upgrade.deployment import Device, feed_between, for_each
from tests.compatibility.upgrade.recording import AWKWARD, SCAN
from tests.compatibility.upgrade.report import report
from tests.support.devices import hello_with, open_socket
from tests.support.processes import PATIENCE
from tests.support.waiting import eventually

_OPEN_STATES = ("awaiting_consent", "queued", "running")


def assert_kept(now, then, where):
    """`now` may have fields that have been added since `then`, and differs in nothing else."""
    if isinstance(now, dict) and isinstance(then, dict):
        assert not then.keys() - now.keys(), where
        for name in then:
            assert_kept(now[name], then[name], f"{where} > {name}")
    elif isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        for number, pair in enumerate(zip(now, then, strict=True)):
            assert_kept(*pair, f"{where} > {number}")
    else:
        assert now == then, where


def code_of(answer):
    return answer.get("code") or answer["error"]["code"]


class Upgraded:
    """The checks change the data, so they are made in the order of `is_whole`."""

    def __init__(self, recording, backend, api, redis, stream, wakes):
        self.recording, self.backend, self.api = recording, backend, api
        self.redis, self.stream, self.wakes = redis, stream, wakes
        self.others = recording.others.calls

    async def is_whole(self):
        people = self.recording.people
        await self.says_what_the_release_said()
        await self.resumes_the_feed()
        await for_each(people, self.remembers_keys)
        await for_each(people, self.offers_open_calls)
        await for_each(people, self.finishes_calls)
        await for_each(people, self.keeps_grants_and_declarations)
        await self.continues_turns()
        await self.answers_its_producer()
        await dialects.go_on(self.backend, self.stream, self.recording.dialects)
        await self.sends_its_waiting_wake()
        await self.keeps_its_clocks_running()
        await self.counts_its_open_calls()
        assert "Traceback" not in self.backend.output

    def device(self, person, install="phone"):
        return Device(self.api, person.tokens[install])

    async def ended(self, call_id):
        return await self.api.ask(f"/v1/calls/{call_id}", wait=PATIENCE)

    async def says_what_the_release_said(self):
        then, now = self.recording.report, await report(self.api, self.recording.people)
        assert now.keys() == then.keys()
        assert_kept(now, then, "report")

    async def resumes_the_feed(self):
        def states_of_unrelayed(events):
            calls = (event.get("call", {}) for event in events)
            return [call["state"] for call in calls if call.get("id") == self.others["unrelayed"]]

        def is_last(event):
            return states_of_unrelayed([event]) == ["cancelled"]

        then = self.recording.feed
        now = await feed_between(self.backend, self.recording.feed_start, is_last)
        assert_kept(now[: len(then)], then, "feed")
        assert states_of_unrelayed(now) == ["queued", "cancelled"]
        middle = len(then) // 2
        assert await feed_between(self.backend, then[middle]["id"], bool) == [now[middle + 1]]

    async def keeps_its_clocks_running(self):
        assert (await self.ended(self.others["overdue"]))["state"] == "expired"
        lapsed = await self.api.ask(f"/v1/calls/{self.others['lapsing']}", after=2, wait=PATIENCE)
        assert (lapsed["state"], lapsed["may_have_run"]) == ("queued", True)

    async def counts_its_open_calls(self):
        """A call that was migrated twice, or not at all, would be counted wrongly for good."""
        async with asyncio.timeout(PATIENCE / 2):  # The figures are gathered only now and then.
            while True:
                listed = {
                    state: len(await self.api.pages("/v1/calls", "calls", state=state, limit=500))
                    for state in _OPEN_STATES
                }
                _, text = await self.backend.request("GET", "/metrics")
                families = {each.name: each for each in text_string_to_metric_families(text)}
                samples = families["toolbridge_open_calls"].samples
                if (counted := {each.labels["state"]: each.value for each in samples}) == listed:
                    return
                print(f"Counted {counted}, and listed {listed}.")
                await asyncio.sleep(0.5)

    async def remembers_keys(self, person):
        for name in ("completed", "completed for any", "queued", "running for any"):
            then = self.recording.report[f"{person.user}: call {name}"]
            assert_kept(await self.api.ask("/v1/calls", person.requests[name]), then, name)
        changed = {**person.requests["completed"], "arguments": {}}
        assert code_of(await self.api.send("/v1/calls", changed)) == "key_reused"
        forgotten = self.recording.others.requests["forgotten"]
        assert code_of(await self.api.send("/v1/calls", forgotten)) == "result_gone"

    async def offers_open_calls(self, person):
        """To devices with the tokens and cursors of that time, which declare nothing anew."""
        names = {call_id: name for name, call_id in person.calls.items()}

        async def polled(install, **query):
            page = await self.device(person, install).poll(**query)
            return {names[call["id"]] for call in page["calls"]}

        assert await polled("phone", after=person.cursor) >= {"running", "claimed twice"}
        assert await polled("phone") >= {"queued", "queued for any", "asking any", "running"}
        assert await polled("watch") == {"queued for the watch"}
        assert code_of(await self.device(person, "tablet").send("grants")) == "unauthorized"
        async with open_socket(f"{self.backend.url}/v1/device") as laptop:
            await laptop.send(hello_with(None, token=person.tokens["laptop"]))
            await laptop.call(person.calls["asking the laptop"], "awaiting_consent")
            await laptop.call(person.calls["queued for any"], "queued")

    async def finishes_calls(self, person):
        phone, laptop, ids = self.device(person), self.device(person, "laptop"), person.calls

        def result(name, output, claim_id=Device.CLAIM):
            return phone.send("result", call_id=ids[name], claim_id=claim_id, output=output)

        async def refuses_claim(device, name):
            answer = await device.send("claim", call_id=ids[name], claim_id="another")
            return answer["type"] == "refused"

        assert (await result("completed", AWKWARD))["duplicate"]
        assert code_of(await result("cancelled while running", 1)) == "call_ended"
        assert (await self.ended(ids["cancelled while running"]))["late_result"]
        for device, name in ((phone, "running"), (phone, "asking"), (laptop, "running for any")):
            assert await refuses_claim(device, name), name

        await result("wrong output", "text")
        await result("long output", 1234567890)
        assert code_of(await self.ended(ids["wrong output"])) == "invalid_output"
        assert code_of(await self.ended(ids["long output"])) == "too_large"

        await phone.claim(ids["claimed twice"], "the-third-claim", replaces="the-second-claim")
        await result("claimed twice", "claimed twice", "the-third-claim")
        assert (await self.ended(ids["claimed twice"]))["attempt"] == 3

        running = ["running", "running for any"]
        for name in running:
            await result(name, name)
        askers = {"asking": phone, "asking any": phone, "asking the laptop": laptop}
        for name, device in askers.items():
            await device.ask("consent", call_id=ids[name], decision="allow_once")
        allowed = ("queued", "allowed once", "allowed by one", "allowed always", "granted")
        takers = askers | dict.fromkeys(allowed, phone)
        takers |= {"queued for any": laptop, "queued for the watch": self.device(person, "watch")}
        for name, device in takers.items():
            await device.answer(ids[name], output=name)

        listed = await self.api.pages("/v1/calls", "calls", user_id=person.user)
        states = {call["id"]: call["state"] for call in listed}
        assert {states[ids[name]] for name in (*running, *takers)} == {"completed"}
        assert (await self.ended(ids["running"]))["output"] == "running"
        assert sum(state in _OPEN_STATES for state in states.values()) == person.chats

    async def keeps_grants_and_declarations(self, person):
        def submit(tool, install, **fields):
            request = {"user_id": person.user, "install_id": install, "tool": tool, **fields}
            return self.api.send("/v1/calls", request)

        assert (await submit("read_notes", "phone"))["state"] == "queued"
        assert (await submit("take_photo", "phone"))["state"] == "awaiting_consent"
        assert (await submit("locate", "laptop"))["state"] == "awaiting_consent"
        wrong = await submit(SCAN["name"], "laptop", arguments={"pages": "two"})
        assert code_of(wrong) == "invalid_arguments"

    async def continues_turns(self):
        chatting = {each.conversation: each for each in self.recording.people if each.chats}
        for person in chatting.values():
            turn, phone = {"claim": person.turn}, self.device(person)
            said = {"conversation_id": person.conversation, "id": "third", "text": "third"}
            assert (await phone.ask("message", **said))["duplicate"]
            again = {**turn, "tool": "locate", "idempotency_key": "second"}
            call_id = (await self.api.ask("/v1/turns/call", again))["id"]
            assert call_id == person.calls["of the second turn"]
            await phone.answer(call_id, output="Bergen")
            await self.api.ask("/v1/turns/write", {**turn, "part": 2, "text": "Bergen."})
            await self.api.ask("/v1/turns/end", {**turn, "status": "finished"})

        self.taken = {}
        while not self.taken.keys() >= chatting.keys():
            for turn in (await self.api.ask("/v1/turns/take", {"limit": 99, "wait": 30}))["turns"]:
                self.taken[turn["claim"]["conversation_id"]] = turn
        for conversation in chatting:
            claim = self.taken[conversation]["claim"]
            items = (await self.api.ask("/v1/turns/history", {"claim": claim}))["items"]
            said = [i["message"]["text"] if "message" in i else i["call"]["output"] for i in items]
            first, second = ["first", "Oslo", "Let me look. "], ["second", "Bergen"]
            assert said == [*first, *second, "Let me look. Bergen.", "third"]
            listed = await self.device(chatting[conversation]).ask("conversations")
            assert (conversation, "first", "default") in [
                (each["id"], each["title"], each["agent"]) for each in listed["conversations"]
            ]

    async def answers_its_producer(self):
        phone = self.device(self.recording.others, "producer")
        await phone.answer(self.others["invoked"], output="open")
        (unread,) = (await phone.poll(wait=30))["calls"]
        await phone.answer(unread["id"], output="unread")
        await phone.ask("tools", tools=[{"name": "new_tool"}])
        letter = self.recording.report["dead letters"][0]
        await self.api.ask(f"/v1/dead-letters/{letter['id']}/replay", {})
        (replayed,) = (await phone.poll(wait=30))["calls"]
        await phone.answer(replayed["id"], output="replayed")

        def outputs():
            entries = self.redis.primary_of("toolbridge:outcomes").client.xrange(
                "toolbridge:outcomes"
            )
            found = {f[b"key"].decode(): json.loads(f[b"call"]).get("output") for _, f in entries}
            return len(found) >= 3 and found

        expected = {"open": "open", "unread": "unread", letter["key"]: "replayed"}
        assert await eventually(outputs) == expected

    async def sends_its_waiting_wake(self):
        call_id = self.recording.sleeper.calls["waking"]
        assert await eventually(lambda: self.wakes.ids.get(call_id)) == self.recording.wake_id
