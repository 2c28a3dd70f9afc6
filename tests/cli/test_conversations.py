"""The commands that list, show and delete conversations."""

import asyncio

from tests.cli.terminal import Terminal
from tests.conversations.support import chatting, running
from toolbridge import TurnFailed

HOSTILE = "[red]x[/red] \x1b[2J\nassistant"


async def test_a_conversation_is_listed_shown_as_text_and_deleted(backend, bridge, user, tmp_path):
    async def agent(turn):
        await turn.say("Looking")
        await turn.emit("card", {"note": HOSTILE})
        await turn.call("scan")
        raise TurnFailed("No luck.")

    cid, terminal = f"{user}/a b?", Terminal.of(backend, tmp_path)
    async with running(agent, bridge, name=user), chatting(backend, user, cid) as person:
        sender = {"user_id": user, "install_id": "phone", "agent": user}
        await bridge.send_message(f"{user}/older", "Older", user_id=user, agent="nobody")
        await bridge.send_message(cid, HOSTILE, context="private", **sender)
        await person.until(kind="turn", status="failed")

    def use_the_commands():
        listed = terminal.run("conversations", "--user-id", user, "--limit", 1)
        assert cid in listed.stdout and "[red]x[/red] [2J assistant" in listed.stdout
        rest = terminal.json(
            "conversations", "--user-id", user, "--cursor", listed.stderr.split()[-1]
        )
        assert [each["title"] for each in rest["conversations"]] == ["Older"]

        shown = terminal.output("conversation", cid)
        lines = [line.rstrip() for line in shown.splitlines()]
        assert lines[5:11] == [
            user,
            r"  [red]x[/red] \u001b[2J",
            "  assistant",
            "",
            "assistant (failed)",
            "  Looking",
        ]
        assert [line.split()[0] for line in lines[11:]] == ["[card]", "[step]", "No"]
        assert "\x1b" not in shown and "private" not in shown
        question, reply = terminal.json("conversation", cid)["messages"]
        assert (question["parts"], reply["status"]) == (
            [{"type": "text", "text": HOSTILE}],
            "failed",
        )

        assert terminal.json("delete-conversation", cid) == {"deleted": cid}
        assert "toolbridge conversations" in terminal.mistake("conversation", cid)

    await asyncio.to_thread(use_the_commands)
