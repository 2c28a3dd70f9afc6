"""Tabs that run app.js."""

import json
from pathlib import Path

from tests.support.backend import API_KEY

_APP = Path(__file__).with_name("app.js").read_text().rstrip(";\n")


def app_script(user, url="/", **options):
    """Starts the app, and gives its install id."""
    settings = {"url": url, "userId": user, "apiKey": API_KEY, "options": options}
    return f"({_APP})({json.dumps(settings)})"


class Tab:
    def __init__(self, page, script):
        self.page = page
        self._script = script

    @classmethod
    async def open(cls, profile, backend, user, *, origin=None, url="/", **options):
        page = await profile.new_page()
        await page.goto(f"{origin or backend.url}/healthz")
        tab = cls(page, app_script(user, url, **options))
        await tab.start()
        return tab

    async def start(self):
        self.install_id = await self.run(self._script)

    async def reload(self):
        await self.page.reload()
        await self.start()

    async def run(self, script):
        return await self.page.evaluate(script)

    async def until(self, condition):
        await self.page.wait_for_function(condition, None, polling=20)
