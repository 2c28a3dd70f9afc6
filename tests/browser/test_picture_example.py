"""examples/picture, started as its README says, with Chromium's test pattern as the camera."""

import asyncio
import base64
import re
import shutil
import sys

from tests.browser.playwright import QUIET_FLAGS, playwright
from tests.browser.programs import find_chromium
from tests.cli.terminal import Command, Terminal
from tests.support.processes import PATIENCE, ROOT, Process, free_port

CAMERA = ["--use-fake-device-for-media-stream", "--use-fake-ui-for-media-stream"]
PRINTED = r"""Waiting for the picture
Read picture\.png: [\d,]+ bytes of image data
(Tried \w+: [\d,]+ bytes
){3}Saved small\.png: [\d,]+ bytes, from [\d,]+
"""
PIXELS_OF = """(async () => {{
  const image = await createImageBitmap(await (await fetch("data:image/png;base64,{}")).blob());
  const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
  canvas.drawImage(image, 0, 0);
  const {{ data }} = canvas.getImageData(0, 0, image.width, image.height);
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", data));
  return {{ colours: new Set(new Uint32Array(data.buffer)).size, digest: digest.join() }};
}})()"""


class PageServer(Process):
    def is_ready(self):
        return "Serving" in self.output


async def test_a_tabs_picture_goes_to_a_worker_whose_log_and_file_come_back(tmp_path):
    folder = shutil.copytree(ROOT / "examples" / "picture", tmp_path / "picture")
    port, page_port, html = free_port(), free_port(), folder / "page" / "index.html"
    html.write_text(html.read_text().replace(":8700", f":{port}"))
    terminal = Terminal(folder, port=port, state_dir=tmp_path / "state")
    serve = "serve", "--accept-declarations", "take_picture,shrink_png"
    serve_page = "-um", "http.server", "--bind", "127.0.0.1", "--directory", "page", page_port

    def token(install):
        return terminal.output("token", "--user-id", "mia", "--install-id", install).strip()

    with (
        Command(terminal, *serve, ready='"serving"'),
        Command(terminal, "worker", "worker:worker", "--token", token("laptop"), ready="connected"),
        PageServer([sys.executable, *serve_page], tmp_path / "page.log", cwd=folder),
        playwright() as chromium,
    ):
        flags = [*QUIET_FLAGS, *CAMERA, "--no-proxy-server"]
        page = await (await chromium.launch(executable_path=find_chromium(), args=flags)).new_page()
        await page.set_default_timeout(PATIENCE * 1000)
        await page.goto(f"http://127.0.0.1:{page_port}")
        await page.get_by_label("Device token").fill(token("tab"))
        await page.get_by_role("button", name="Connect").click()
        await page.get_by_text("Connected.").wait_for()

        with Process([sys.executable, "agent.py"], tmp_path / "agent.log", cwd=folder) as agent:
            await page.get_by_role("button", name="Take the picture").click()
            assert await asyncio.to_thread(agent.popen.wait, PATIENCE) == 0, agent.output
        assert re.fullmatch(PRINTED, agent.output), agent.output

        (call,) = terminal.json("calls", "--tool", "take_picture")["calls"]
        terminal.output("show", call["id"], "--save-to", ".")
        taken, saved = ((folder / name).read_bytes() for name in ("picture.png", "small.png"))
        before, after = [
            await page.evaluate(PIXELS_OF.format(base64.b64encode(png).decode()))
            for png in (taken, saved)
        ]
    assert len(saved) < len(taken)
    assert before == after
    assert before["colours"] > 1
