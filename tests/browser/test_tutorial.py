"""docs/tutorial.md, followed step by step with its own files and commands."""

import contextlib
import re

from tests.docs.manual import blocks_of
from tests.docs.shell import Shell
from tests.support.processes import ROOT, free_port

PAGE = ROOT / "docs/tutorial.md"
PRESSES_OK = "confirm = () => Boolean(localStorage.asked = +(localStorage.asked ?? 0) + 1)"


async def test_the_tutorial_builds_its_app_and_the_app_outlasts_step_five(profile, tmp_path):
    for code in blocks_of(PAGE, "python"):
        (tmp_path / code.splitlines()[0].removeprefix("# ")).write_text(code, "utf-8")
    _, serve, worker, calls, agent, link_and_page, listing = blocks_of(PAGE, "sh")
    page, page_port = await profile.new_page(), free_port()
    await page.add_init_script(PRESSES_OK)

    async def send(text):
        await page.get_by_label("Message").fill(text)
        await page.get_by_role("button", name="Send").click()

    def shown(text):
        return page.get_by_text(text).last().wait_for()

    with contextlib.closing(Shell(tmp_path)) as shell:
        (tmp_path / "page").mkdir()
        (tmp_path / "page/index.html").write_text(shell.on_its_port(blocks_of(PAGE, "html")[0]))
        shell.run(serve + worker)
        laptop = shell.running[-1]
        assert re.search(r"(?s)completed.*completed.*Buy oat milk", shell.run(calls))
        shell.run(agent)
        assistant = shell.running[-1]
        await page.goto(shell.run(link_and_page.replace("8000", str(page_port))).strip())
        await page.wait_for_function("document.forms[0].onsubmit")
        await send("find milk")
        await shown("assistant: Buy oat milk")

        laptop.stop()
        await send("remember Water the plants")
        await shown("[read_date: completed]")
        await page.reload()
        await shown("[read_date: completed]")
        assistant.stop()
        shell.run(agent + worker)
        await shown("Saved.")

        assert await page.evaluate("localStorage.asked") == "1"
        assert (tmp_path / "notes.txt").read_text().count("Water the plants") == 1
        assert shell.run(listing).count("add_note") == 2
