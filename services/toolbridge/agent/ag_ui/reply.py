"""A turn's reply from an agent's text, whether that is streamed or given only in a snapshot."""

from ag_ui import core as ag

from toolbridge.agent.ag_ui.thread import Thread
from toolbridge.agent.answering.paragraphs import Paragraphs


class Reply:
    def __init__(self, paragraphs: Paragraphs, thread: Thread) -> None:
        self._paragraphs = paragraphs
        self._thread = thread
        self._said: dict[str, str] = {}  # by message

    async def take(self, event: ag.BaseEvent) -> None:
        match event:
            case ag.MessagesSnapshotEvent():
                await self._catch_up()
            case ag.TextMessageContentEvent():
                await self._say(event.message_id, event.delta)

    async def _catch_up(self) -> None:
        """Say what only a snapshot has. Text that returns there under another id is said once."""
        gone = [id for id in self._said if id not in self._thread.messages]
        renamed = "".join(_squeezed(self._said[id]) for id in gone)
        for message in self._thread.answer():
            text, said = message.content or "", self._said.get(message.id)
            if said is not None:
                await self._say(message.id, text[len(said) :] if text.startswith(said) else "")
            elif _squeezed(text) in renamed:
                renamed = renamed.replace(_squeezed(text), "", 1)
                self._said = {message.id: text} | self._said
            elif renamed and _squeezed(text).startswith(renamed):
                rest, renamed = _after(len(renamed), text), ""
                await self._paragraphs.say(rest)
                self._said[message.id] = text
            else:
                await self._say(message.id, text)
        for id in gone if not renamed else ():
            del self._said[id]

    async def _say(self, message_id: str, text: str) -> None:
        if not text:
            return
        if message_id != next(reversed(self._said), None):
            self._paragraphs.start()
        self._said[message_id] = self._said.pop(message_id, "") + text
        await self._paragraphs.say(text)


def _squeezed(text: str) -> str:
    """Text without white space, since agents trim, split and join messages as they restate them."""
    return "".join(text.split())


def _after(count: int, text: str) -> str:
    """What follows the first `count` characters that are not spaces."""
    places = [at for at, character in enumerate(text) if not character.isspace()]
    return text[places[count - 1] + 1 :]
