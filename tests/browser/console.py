"""Using the console as a person would."""

import re

from tests.support.backend import API_KEY

MARKUP = '<img src=x onerror="document.title=1"><b>bold</b>'
WATCH_POLICY = """addEventListener("securitypolicyviolation", (event) => {
  throw Error(`The policy blocked ${event.blockedURI}`);
})"""


async def enter(page, backend, fragment="/playground"):
    await page.goto(f"{backend.url}/console#key={API_KEY}")
    await sees(page, "Live")
    await page.goto(f"{backend.url}/console#{fragment}")


async def sees(page, text, within="body"):
    # A plain string would match in any case, and so find "Live" in "Not live".
    await page.locator(within).get_by_text(re.compile(re.escape(text))).first().wait_for()


async def press(page, name):
    await page.get_by_role("button", name=name, exact=True).click()


async def before_each_post(page, script):
    """The script is awaited first. It has the request's `url` and `init`, and the real `send`."""
    await page.evaluate(f"""void (() => {{
      const send = fetch;
      window.fetch = async (url, init) => {{
        if (init?.method === "POST") await {script};
        return send(url, init);
      }};
    }})()""")


async def send_posts_twice(page):
    """As a browser does when a connection that it had kept is cut before the answer."""
    await before_each_post(page, "send(url, init)")
