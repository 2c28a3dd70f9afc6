"""What the SDK keeps in a page's IndexedDB."""

import asyncio

from tests.support.processes import PATIENCE


def in_storage(request):
    """A script that gives the request's result. It waits behind the writes that have begun."""
    return f"""new Promise((resolve) => {{
      indexedDB.open("toolbridge").onsuccess = ({{ target }}) => {{
        const transaction = target.result.transaction("toolbridge", "readwrite");
        const request = transaction.objectStore("toolbridge").{request};
        transaction.oncomplete = () => resolve(request.result);
      }};
    }})"""


async def until_stored(page, condition):
    """The first true value of a JavaScript condition on `values`, which are all that is stored."""
    script = f"{in_storage('getAll()')}.then((values) => {condition})"
    async with asyncio.timeout(PATIENCE):
        while not (found := await page.evaluate(script)):
            await asyncio.sleep(0.05)
    return found
