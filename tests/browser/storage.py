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
    """Waits until a JavaScript condition holds of `values`, which are all that is stored."""
    async with asyncio.timeout(PATIENCE):
        while not await page.evaluate(f"{in_storage('getAll()')}.then((values) => {condition})"):
            await asyncio.sleep(0.05)
