"""`toolbridge agent`."""

from tests.cli.terminal import Command, Terminal
from tests.support.backend import Backend
from tests.support.devices import socket_device

AGENT = """
async def answer(turn):
    result = await turn.call("ping")
    return f"{result.output} from {[tool.name for tool in turn.tools]}"
"""


async def test_an_agent_that_is_stopped_hands_its_turn_and_call_to_the_next(tmp_path, own_redis):
    (tmp_path / "mine.py").write_text(AGENT)
    with Backend(tmp_path, own_redis.url) as backend:
        terminal = Terminal.of(backend, tmp_path)
        command = ("agent", "mine:answer", "--tool-names", "ping", "--turn-lease", 600)
        async with socket_device(backend, "mia", "phone", ["ping", "other"]) as device:
            await device.ask("message", conversation_id="c", id="m1", text="Hello")
            await device.ask("follow", conversation_id="c")
            with Command(terminal, *command) as first:
                call = await device.call(state="queued")
                assert first.stop() == 0
            with Command(terminal, *command, "--url", own_redis.url):
                await device.answer(call["id"], output="pong")
                reply = await device.frame(
                    lambda frame: frame.get("entry", {}).get("role") == "assistant"
                )
    assert reply["entry"]["text"] == "pong from ['ping']"
