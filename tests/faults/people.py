"""People who write messages throughout a run, and what their conversations show at its end."""

import asyncio
import itertools
import time

from tests.faults.insisting import insist
from tests.faults.plan import INSTALLS, plan_of
from tests.faults.records import Replied, Sent, Writer

MESSAGES_PER_SECOND = 5


class People:
    def __init__(self, stage, http):
        self._stage, self._http = stage, http
        self._records = Writer(stage.folder, "people")
        self._unanswered = {}  # by conversation, the messages that were acknowledged
        self._logs = {}

    async def keep_writing(self):
        async with asyncio.TaskGroup() as tasks:
            for number in itertools.count():
                if self._stage.is_finishing:
                    return
                tasks.create_task(self._send(f"chat-{self._stage.seed}-{number}", number % 5 == 0))
                await asyncio.sleep(1 / MESSAGES_PER_SECOND)

    async def _send(self, key, is_sent_twice):
        plan = plan_of(key)
        conversation, install = f"chat-{plan.user}-{plan.room}", plan.install or INSTALLS[0]
        url = f"{self._stage.gateways[1]}/v1/conversations/{conversation}/messages"
        message = {"id": key, "user_id": plan.user, "install_id": install, "text": key}
        for _ in range(1 + is_sent_twice):  # as after a reply that was lost
            await insist(self._http, url, message)
        self._records.write(Sent(key))
        self._unanswered.setdefault(conversation, set()).add(key)

    async def read_replies(self, patience):
        """Waits while turns still end. Each log is then read whole, from a backend."""
        moved_at = time.monotonic()
        everyone, waiting = list(self._unanswered), list(self._unanswered)
        while waiting and time.monotonic() - moved_at < patience:
            for conversation in waiting:
                if await self._read_on(conversation):
                    moved_at = time.monotonic()
            waiting = [each for each in waiting if self._unanswered[each]]
            await asyncio.sleep(0.5 if waiting else 0)
        for conversation in everyone:
            await self._read_on(conversation)
            log = self._logs[conversation]
            for end in filter(_ends_turn, log):
                texts = [e["text"] for e in log if e.get("id") == end["message_id"]]
                self._records.write(Replied(end["reply_to"], end["status"], end["error"], texts))

    async def _read_on(self, conversation):
        log = self._logs.setdefault(conversation, [])
        url, known = f"{self._stage.backends[0].url}/v1/conversations/{conversation}", len(log)
        while entries := (await insist(self._http, f"{url}/entries?after={len(log)}"))["entries"]:
            log += entries
            self._unanswered[conversation] -= {e["reply_to"] for e in filter(_ends_turn, entries)}
        return len(log) > known


def _ends_turn(entry):
    return entry["kind"] == "turn" and entry["status"] != "started"
