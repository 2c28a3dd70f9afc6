"""The turn that a graph is answering. A graph is compiled once, and serves many turns at a time."""

from contextvars import ContextVar

from langchain_core.messages import BaseMessage

from toolbridge.agent.answering.answer import Answer
from toolbridge.agent.turns.turn import Turn
from toolbridge.protocol.errors import SetupError

answering: ContextVar[Answer[BaseMessage] | None] = ContextVar("answering", default=None)


def current_turn() -> Turn:
    """The turn, for the tools, nodes and middleware of a graph that `answer_with` runs."""
    if not (answer := answering.get()):
        raise SetupError("There is no current turn outside a graph that `answer_with` runs.")
    return answer.turn
