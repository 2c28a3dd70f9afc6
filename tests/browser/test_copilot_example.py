"""examples/copilot, started with its one command and used as its README says."""

import contextlib
import os
import re
import signal
from pathlib import Path

import pytest

from tests.browser.programs import find_node
from tests.support.missing import missing
from tests.support.processes import PATIENCE, ROOT, Process, free_port

FOLDER = ROOT / "examples" / "copilot"


class Example(Process):
    """In a process group of its own, as in a terminal."""

    def is_ready(self):
        return "stop with Ctrl-C" in self.output

    def press_ctrl_c(self):
        os.killpg(self.popen.pid, signal.SIGINT)

    def kill(self):
        with contextlib.suppress(ProcessLookupError):
            self.press_ctrl_c()
        self.popen.wait(PATIENCE)


def descendants(pid):
    lists = Path(f"/proc/{pid}/task").glob("*/children")
    children = [child for each in lists for child in each.read_text().split()]
    return children + [other for child in children for other in descendants(child)]


def command_of(pid):
    """Empty once the process has ended."""
    with contextlib.suppress(OSError):
        return Path(f"/proc/{pid}/cmdline").read_text()
    return ""


@pytest.fixture
def example(tmp_path):
    find_node()
    installed, lock = FOLDER / "node_modules" / ".installed-lock", FOLDER / "package-lock.json"
    if not installed.exists() or installed.read_text() != lock.read_text():
        missing("Run `npm start -- --install-only` in examples/copilot first.")
    command = ["setsid", "npm", "start", "--", "--port", free_port(), "--data-dir", tmp_path]
    env = {"MODEL": "", "npm_config_update_notifier": "false"}
    with Example(command, tmp_path / "example.log", env=env, cwd=FOLDER) as running:
        yield running


async def test_the_copilot_does_all_that_it_offers_and_stops_on_ctrl_c(example, profile, tmp_path):
    page = await profile.new_page()
    chat = page.get_by_role("log")

    async def say(text):
        await page.get_by_label("Message").fill(text)
        await press("Send")

    async def press(name):
        await page.get_by_role("button", name=name, exact=True).click()

    async def lane_has(lane, title):
        lane = page.get_by_role("region", name=lane, exact=True)
        await lane.get_by_role("heading", name=title).wait_for()

    url = re.search(r"Open (http://127\.0\.0\.1:\d+/) and", example.output)[1]
    await page.goto(url)
    await page.get_by_text("Scripted demo, not an AI").wait_for()
    await press("What is on my board?")
    await chat.get_by_text("in the board view, with 5 tasks open and 2 done").wait_for()

    await say("Give launch email to Noor")  # its tool is in the other view
    await lane_has("Noor", "Write the launch email")
    await say("Move pricing page to done")
    await lane_has("Done", "Build the pricing page")

    await say("Add a task")
    await page.get_by_label("Title").fill("Thank the testers")
    await page.reload()
    await press("Add task")
    await lane_has("To do", "Thank the testers")

    await say("Clear the done tasks")
    await chat.get_by_text("This cannot be undone").wait_for()
    await press("Stop")
    await chat.get_by_text("Stopped", exact=True).wait_for()
    await lane_has("Done", "Build the pricing page")
    await press("Regenerate")
    await press("Allow")
    await chat.get_by_text("I deleted 3 tasks.").wait_for()
    await page.get_by_role("region", name="Done").get_by_text("Nothing here").wait_for()

    await press("New conversation")
    await say("Sing a song")
    await chat.get_by_text("I am a script, not an AI").wait_for()
    (tmp_path / "ideas.txt").write_text("- Order stickers\n- Book a room\n")
    await page.locator("[type=file]").set_input_files(str(tmp_path / "ideas.txt"))
    await press("Send")
    await lane_has("To do", "Book a room")

    await press("Conversations")
    await page.get_by_role("button", name="What is on my board?").click()
    await chat.get_by_text("I deleted 3 tasks.").wait_for()

    assert await page.request.get(f"{url}@fs{FOLDER}/start.js").status() == 403
    await page.close()
    started = descendants(example.popen.pid)
    assert any("serve" in command_of(pid) for pid in started)
    example.press_ctrl_c()
    example.popen.wait(PATIENCE)
    assert [command_of(pid) for pid in started if command_of(pid)] == []
