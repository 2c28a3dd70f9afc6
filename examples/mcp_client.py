"""Lists one person's device tools over MCP, and calls one.

toolbridge serve --dialects mcp
python examples/mcp_client.py USER_ID
"""

import asyncio
import os
import sys

import httpx2
from mcp import Client
from mcp.client.streamable_http import streamable_http_client


async def main(user_id: str) -> None:
    url = os.environ.get("TOOLBRIDGE_URL", "http://127.0.0.1:8700")
    key = os.environ["TOOLBRIDGE_API_KEY"]
    headers = {"Authorization": f"Bearer {key}", "Toolbridge-User": user_id}
    async with (
        httpx2.AsyncClient(headers=headers, timeout=60) as http,
        Client(streamable_http_client(f"{url}/mcp", http_client=http)) as client,
    ):
        print("Tools:", *(tool.name for tool in (await client.list_tools()).tools))
        print((await client.call_tool("read_battery")).content[0].text)


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
