"""Files in a browser: a tab's uploads, a chat's attachments, and the console."""

import asyncio
from pathlib import Path

import pytest

from tests.browser.browsers import in_every_browser
from tests.browser.console import MARKUP, WATCH_POLICY, enter, sees
from tests.browser.playwright import begun
from tests.browser.storage import until_stored
from tests.browser.tabs import Tab
from tests.files.support import bytes_moved, digest, file_backend, stored_bytes
from tests.support.processes import PATIENCE
from tests.support.proxy import Proxy
from tests.support.waiting import eventually

SIZE = 9_000_000
FILM = bytes(range(250)) * (SIZE // 250)
NEW_FILM = f"new File([new Uint8Array({SIZE}).map((_, at) => at % 250)], 'film.mp4')"
NEW_PICTURE = """(() => {
  const canvas = new OffscreenCanvas(320, 200);
  Object.assign(canvas.getContext("2d"), { fillStyle: "teal" }).fillRect(0, 0, 320, 200);
  return canvas.convertToBlob();
})()"""


@pytest.fixture(scope="module")
def backend(tmp_path_factory):
    with file_backend(tmp_path_factory.mktemp("backend")) as running:
        yield running


@in_every_browser
@pytest.mark.parametrize("leave", ["reload", "close"])
async def test_an_upload_to_another_origin_outlives_its_page(profile, backend, bridge, user, leave):
    stored, moved = stored_bytes(backend), await bytes_moved(backend, "in")
    async with Proxy(backend.port) as link:
        tab = await Tab.open(profile, backend, user, url=link.url)
        call = await bridge.submit("hold", user_id=user)
        await tab.until("app.finish")
        link.bits_per_second = 24e6
        await tab.run(f"app.finish({NEW_FILM})")
        await eventually(lambda: stored_bytes(backend) > stored)
        link.bits_per_second = 200_000  # so that it cannot end first, however slow the reload is
        if leave == "close":
            await tab.run("app.device.close()")
        await tab.page.reload()
        assert not (await bridge.get(call.id)).is_final
        link.bits_per_second = None
        await tab.start()
        call = await bridge.get(call.id, wait=60)
    assert [(file.name, file.sha256) for file in call.files] == [("film.mp4", digest(FILM))]
    assert await tab.run("app.runs") == []
    assert await bytes_moved(backend, "in") - moved == SIZE
    # The copy of the file is removed.
    await until_stored(tab.page, "values.every((value) => typeof value === 'string')")


async def test_a_person_attaches_a_picture_and_a_member_sees_it(profile, backend, user):
    members = {"add": [user, "friend"]}
    await backend.request("POST", f"/v1/conversations/{user}/members", members)
    own, friend = [await Tab.open(profile, backend, who) for who in (user, "friend")]
    for tab in (own, friend):
        await tab.run(f"void (app.chat = app.device.conversation('{user}'))")
    await own.run(f"{NEW_PICTURE}.then((blob) => app.chat.send('Look', {{ files: [blob] }}))")
    await friend.until("app.chat.items.length")
    shown = "app.device.download(app.chat.items[0].files[0].id).then(createImageBitmap)"
    assert await friend.run(f"{shown}.then((image) => image.width)") == 320

    await own.run("app.chat.send('Again', { files: [app.chat.items[0].files[0].id] })")
    await friend.until("app.chat.items[1]?.files.length")
    await backend.request("POST", f"/v1/conversations/{user}/members", {"remove": ["friend"]})
    refused = "app.device.download(app.chat.items[0].files[0]).catch((error) => error.code)"
    assert await friend.run(refused) == "unknown_file"


async def test_the_console_previews_images_and_downloads_files(
    profile, backend, bridge, user, tmp_path
):
    (tmp_path / "drawing.svg").write_text("<svg/>")
    given = await bridge.upload(tmp_path / "drawing.svg", user_id=user, name=MARKUP + ".svg")
    disguise = {"name": "\u202egnp.exe", "mime_type": "image/png"}
    disguised = await bridge.upload(tmp_path / "drawing.svg", user_id=user, **disguise)
    tab = await Tab.open(profile, backend, user)
    call = await bridge.submit("hold", user_id=user, input_files=[given, disguised])
    await tab.until("app.finish")
    await tab.run(f"app.finish({NEW_PICTURE})")
    await bridge.get(call.id, wait=60)

    await profile.add_init_script(WATCH_POLICY)
    page = await profile.new_page()
    await enter(page, backend, f"/calls?id={call.id}")
    for summary in ("Show 2 files", "Show the output and 1 file"):
        await page.get_by_text(summary).click()
    async with asyncio.timeout(PATIENCE):  # the console's policy forbids wait_for_function's eval
        while await page.evaluate("document.querySelector('.file img')?.naturalWidth") != 320:
            await asyncio.sleep(0.05)
    for text in (MARKUP, "\\u202egnp.exe", "not the image that its type says"):
        await sees(page, text)
    assert await page.locator(".file img").count() == 1

    download = await begun(page.wait_for_event("download"))
    await page.locator(".file button").first().click()
    assert Path(await download.path()).read_text() == "<svg/>"
