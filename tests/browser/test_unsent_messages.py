"""Messages that are typed while the backend cannot be reached."""

import pytest

from tests.browser.browsers import in_every_browser
from tests.browser.chats import follow, open_chat, shown, shows
from tests.browser.storage import in_storage
from tests.browser.tabs import Tab
from tests.support.proxy import Proxy

pytestmark = in_every_browser

OUTBOX = f"""{in_storage("getAllKeys()")}.then((all) =>
  all.filter((key) => key.includes("/outbox/")))"""
# Counts the frames that carry a message, over all tabs and reloads.
COUNT_FRAMES = """{
  const { send } = WebSocket.prototype;
  WebSocket.prototype.send = function (text) {
    if (JSON.parse(text).type === "message") localStorage["sent" + Math.random()] = text;
    send.call(this, text);
  };
}"""


@pytest.fixture
def backend(chat_backend):
    return chat_backend


@pytest.fixture
async def relay(backend):
    async with Proxy(backend.port) as proxy:
        proxy.cut()
        yield proxy


@pytest.fixture
async def tab(profile, backend, relay, user):
    """It has never connected."""
    await profile.add_init_script(COUNT_FRAMES)
    return await open_chat(profile, backend, user, url=relay.url, offline=True)


async def keeps(tab, count):
    """Waits until the storage has so many unsent messages and blobs."""
    await tab.run(f"""(async () => {{
      const end = Date.now() + 30000;
      while ((await {OUTBOX}).length !== {count}) if (Date.now() > end) throw await {OUTBOX};
    }})()""")


async def logged(backend, conversation):
    _, page = await backend.request("GET", f"/v1/conversations/{conversation}/entries")
    return page["entries"]


async def test_they_outlive_a_reload_and_two_tabs_send_each_once_in_order(
    tab, profile, backend, relay, user
):
    pending = [["pending", text] for text in ("c", "b", "a")]
    changes = await tab.run("""(() => {
      const lengths = [];
      app.chat.on("change", () => lengths.push(app.chat.messages.length));
      for (const text of "cba") app.chat.send(text, text);
      return lengths;
    })()""")
    assert changes == [1, 2, 3]
    assert await shown(tab) == pending
    await keeps(tab, 3)
    await tab.reload()
    await follow(tab, user)
    sibling = await open_chat(profile, backend, user, url=relay.url, offline=True)
    for each in (tab, sibling):
        await shows(each, *pending)

    relay.mend()
    for each in (tab, sibling):
        await each.run("void dispatchEvent(new Event('online'))")
    for each in (tab, sibling):
        await each.until("app.chat.seq === 3")
        await shows(each, ["waiting", "c"], ["waiting", "b"], ["waiting", "a"])
    await keeps(tab, 0)
    assert await tab.run("localStorage.length") == 3


async def test_one_goes_out_with_its_file_though_its_conversation_is_not_opened_again(
    tab, backend, relay, user
):
    await tab.run("void app.chat.send('Look', { files: [new File(['bytes'], 'note.txt')] })")
    await keeps(tab, 2)
    await tab.page.reload()
    relay.mend()
    await tab.start()
    await keeps(tab, 0)

    [entry] = await logged(backend, user)
    assert [(file["name"], file["size"]) for file in entry["files"]] == [("note.txt", 5)]


async def test_a_refused_one_stays_failed_and_holds_up_no_other(tab, relay, user):
    await tab.run("app.chat.send('Big', { context: 'x'.repeat(70000) }), void app.chat.send('Ok')")
    await keeps(tab, 2)
    await tab.page.reload()
    relay.mend()
    await tab.start()
    await keeps(tab, 1)
    assert "too_large" in await tab.run("app.seen('warning').map(({ code }) => code)")

    await tab.reload()
    await follow(tab, user)
    await shows(tab, ["waiting", "Ok"], ["failed", "Big"])
    assert "context" in await tab.run("app.chat.messages[1].error")
    await tab.run("app.chat.send('Later')")
    assert await tab.run("localStorage.length") == 3

    await tab.run("app.chat.discard(app.chat.messages.at(-1).id)")
    await shows(tab, ["waiting", "Ok"], ["waiting", "Later"])
    await keeps(tab, 0)


async def test_signing_out_removes_them(profile, backend, user):
    tab = await open_chat(profile, backend, user)
    refusal = "app.chat.send('x'.repeat(2e6), 'huge').catch(({ message }) => message)"
    assert await tab.run(refusal) == "The message is too large."
    await keeps(tab, 1)
    await tab.run("app.device.signOut()")
    assert await shown(tab) == []
    assert await tab.run(OUTBOX) == []


async def test_one_that_cannot_be_saved_is_sent_from_memory(profile, backend, user):
    tab = await Tab.open(profile, backend, user)
    await follow(tab, user)
    await tab.run("void (IDBObjectStore.prototype.put = () => { throw Error('Disk full'); })")
    await tab.run("app.chat.send('Still')")
    assert [entry["text"] for entry in await logged(backend, user)] == ["Still"]
    assert await tab.run("app.seen('warning').map(String)") == ["Error: Disk full"]


async def test_deleting_while_offline_drops_them_before_a_reload_can_send_them(tab):
    await tab.run("void app.chat.send('private')")
    await keeps(tab, 1)
    await tab.run("void app.chat.delete()")
    await keeps(tab, 0)
    assert await shown(tab) == []
