"""An AG-UI agent that plays a script, and events to write one with."""

from ag_ui import core as ag

STARTED = {"type": "RUN_STARTED", "threadId": "theirs", "runId": "theirs"}
FINISHED = {**STARTED, "type": "RUN_FINISHED"}


def text(delta):
    return {"type": "TEXT_MESSAGE_CHUNK", "delta": delta}


def chunk(id=None, name=None, delta=None):
    return ag.ToolCallChunkEvent(tool_call_id=id, tool_call_name=name, delta=delta)


def start(id, name):
    return {"type": "TOOL_CALL_START", "toolCallId": id, "toolCallName": name}


class Script:
    """An agent that plays one list of events per round, and keeps its inputs."""

    def __init__(self, *rounds):
        self.rounds = rounds
        self.inputs = []

    async def __call__(self, input):
        self.inputs.append(input)
        for event in self.rounds[len(self.inputs) - 1]:
            if isinstance(event, Exception):
                raise event
            yield event

    def results(self):
        messages = self.inputs[-1].messages
        return {each.tool_call_id: each.content for each in messages if each.role == "tool"}
