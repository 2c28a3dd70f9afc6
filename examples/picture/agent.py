"""Takes a picture in mia's tab, has her laptop shrink it, and saves that in the current folder."""

import asyncio
import sys

from toolbridge import Bridge


async def main() -> str | None:
    async with Bridge() as bridge:
        print("Waiting for the picture", flush=True)
        taken = await bridge.call("take_picture", user_id="mia")
        if taken.error:
            return taken.error.message

        # The laptop gets the picture from the backend. Its bytes never come here.
        call = await bridge.submit("shrink_png", user_id="mia", input_files=taken.files)
        async for chunk in bridge.stream(call.id):
            print(chunk.data, flush=True)
        call = await bridge.get(call.id)
        if call.error:
            return call.error.message

        (large,), (small,) = taken.files, call.files
        path = await bridge.download(small, ".")
        print(f"Saved {path.name}: {small.size:,} bytes, from {large.size:,}")
    return None


if __name__ == "__main__":
    sys.exit(asyncio.run(main()))
