"""The part of the SDK that a page loads when it first needs it."""

from tests.browser.tabs import Tab
from tests.support.proxy import Proxy

FETCHED = "performance.getEntriesByType('resource').filter(({ name }) => name.includes('extras'))"


async def test_it_is_loaded_on_first_use_and_again_after_a_failure(profile, chat_backend, user):
    async with Proxy(chat_backend.port) as origin:
        page = await profile.new_page()
        await page.goto(f"{origin.url}/healthz")
        tab, token = Tab(page, ""), await chat_backend.token(user, "tab")
        await tab.run(f"""import("/toolbridge.js").then(({{ Device }}) => {{
          const options = {{ url: "{chat_backend.url}", userId: "{user}", token: "{token}" }};
          return (window.device = new Device(options)).connect();
        }})""")
        assert await tab.run(f"{FETCHED}.length") == 0

        origin.cut()
        await tab.run("void (window.stored = device.upload(new Blob(['bytes'])))")
        await tab.until(f"{FETCHED}.length >= 2")
        origin.mend()
        await tab.run("void stored.then(({ size }) => (window.size = size))")
        await tab.until("window.size === 5")
