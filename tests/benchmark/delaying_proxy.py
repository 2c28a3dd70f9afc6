"""A TCP proxy on loopback that holds all data for a while, as a long line does."""

import asyncio

from tests.benchmark.party import say_ready


async def serve(port, to_port, round_trip):
    loop = asyncio.get_running_loop()

    async def carry(source, sink):
        under_way = asyncio.Queue()

        async def deliver():
            while True:
                due, data = await under_way.get()
                while (left := due - loop.time()) > 0:
                    await asyncio.sleep(left)
                if not data:
                    return sink.close()
                sink.write(data)

        delivering, data = asyncio.create_task(deliver()), True
        while data:
            data = await source.read(65536)
            under_way.put_nowait((loop.time() + round_trip / 2, data))
        await delivering

    async def connect(from_client, client):
        from_server, server = await asyncio.open_connection("127.0.0.1", to_port)
        await asyncio.gather(carry(from_client, server), carry(from_server, client))

    server = await asyncio.start_server(connect, "127.0.0.1", port)
    say_ready()
    await server.serve_forever()
