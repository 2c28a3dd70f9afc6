"""Joins a model's messages into one reply, with a blank line between them."""

from toolbridge.agent.turns.turn import Turn


class Paragraphs:
    def __init__(self, turn: Turn) -> None:
        self._turn = turn
        self._ends_in_word = False
        self._is_new = False

    def start(self) -> None:
        """Begin a new message, so that its text does not run into the previous one's."""
        self._is_new = True

    async def say(self, text: str) -> None:
        if text:
            await self._turn.say("\n\n" + text if self._is_new and self._ends_in_word else text)
            self._is_new, self._ends_in_word = False, not text[-1].isspace()
