"""A whole deployment on loopback, with calls flowing through it."""

import asyncio
import contextlib
import json
import sys
import time
from collections import Counter
from pathlib import Path

import aiohttp

from tests.faults.plan import CATALOG, INSTALLS, STRAY, USERS
from tests.faults.records import Accepted, Reader
from tests.support.backend import API_KEY, Backend
from tests.support.processes import PATIENCE, Process
from tests.support.proxy import Proxy
from tests.support.topologies import Single


class Stage:
    """Three backends behind a load balancer, four workers, two agents and two producers.

    `package` is a folder to import toolbridge from. `settings` are the backends'.
    """

    def __init__(self, folder, redis, *, seed=1, backends=3, package=None, **settings):
        self.folder, self.redis, self.seed = Path(folder), redis, seed
        self.backends, self.workers, self.agents = [], [], []
        self.records = Reader(folder)
        self.held_down = set()  # the processes that are not started again for now
        self.exits = Counter()  # those that no fault caused, by log
        self._backend_count, self._package, self._settings = backends, package, settings
        self._killed = set()

    @contextlib.asynccontextmanager
    async def running(self):
        async with contextlib.AsyncExitStack() as stack:
            stack.callback(self._kill_all)
            # Clients of Sentinel and Cluster are told the servers' own ports, and pass any proxy.
            self.proxies, cuttable = [], self.redis.url
            if type(self.redis) is Single:
                self.proxies.append(
                    await stack.enter_async_context(Proxy(self.redis.servers[0].port))
                )
                cuttable = f"redis://127.0.0.1:{self.proxies[0].port}"
            await self._start_backends([self.redis.url, cuttable, cuttable])
            ports = [backend.port for backend in self.backends]
            self.proxies.append(await stack.enter_async_context(Proxy(*ports)))
            self.gateway = f"http://127.0.0.1:{self.proxies[-1].port}"
            position = await self._feed_position()
            await self._start_clients(cuttable)
            for work in (self._keep_alive(), self._copy_feed(position)):
                stack.callback(asyncio.create_task(work).cancel)
            yield self

    async def _start_backends(self, urls):
        for url in urls[: self._backend_count]:
            backend = Backend(self.folder, url, catalog=CATALOG, accept=None, **self._settings)
            self.backends.append(self._from_package(backend))
        await asyncio.gather(*(asyncio.to_thread(backend.start) for backend in self.backends))

    async def _start_clients(self, cuttable):
        tokens = {
            install: {
                user: await self.backends[0].token(user, install, ttl=86400) for user in USERS
            }
            for install in (*INSTALLS, STRAY)
        }
        # A laptop's workers have a journal each, which leaves the ledger as the only guard.
        for name, url, install, journal in [
            ("phone-a", self.gateway, "phone", "phone"),
            ("phone-b", self.gateway, "phone", "phone"),
            ("laptop-a", self.redis.url, "laptop", "laptop-a"),
            ("laptop-b", cuttable, "laptop", "laptop-b"),
        ]:
            own = {"state_dir": str(self.folder / journal), "install": install}
            own["tokens"] = tokens[install] if url == self.gateway else None
            self.workers.append(self._start("device", name, url=url, **own))
        bridge = {"api_key": API_KEY, "gateway": self.gateway, "tokens": tokens}
        for name, url, own in [
            ("http", self.gateway, bridge),
            ("redis", cuttable, bridge),
            ("bus_a", self.redis.url, {}),
            ("bus_b", cuttable, {}),
        ]:
            settings = {"url": url, "seed": self.seed, "is_producer": not own, **own}
            self.agents.append(self._start("agent", name, **settings))

    def _start(self, module, name, **settings):
        settings = json.dumps({"folder": str(self.folder), "name": name, **settings})
        command = [sys.executable, "-m", f"tests.faults.{module}", settings]
        return self._from_package(Process(command, self.folder / f"{name}.log")).start()

    def _from_package(self, process):
        if self._package:
            process.env["PYTHONPATH"] = str(self._package)
        return process

    def kill(self, process):
        self._killed.add(process.popen)
        process.kill()

    def _kill_all(self):
        for process in self.agents + self.workers + self.backends:
            if process.popen:
                process.kill()

    async def _keep_alive(self):
        """As a service manager does. An agent that has finished is left alone."""
        while True:
            for process in self.backends + self.workers + self.agents:
                code = process.popen.poll()
                is_done = code == 0 and process in self.agents
                if code is not None and not is_done and process not in self.held_down:
                    self.exits[process.log.name] += process.popen not in self._killed
                    process.spawn()
            await asyncio.sleep(0.2)

    async def _feed_position(self):
        async with self.backends[0].bridge() as bridge:
            return await bridge.feed_position()

    async def _copy_feed(self, position):
        """Keeps the feed's very bytes, for the checker to search."""
        headers = {"authorization": f"Bearer {API_KEY}", "last-event-id": position}
        timeout = aiohttp.ClientTimeout(sock_read=PATIENCE)
        with (self.folder / "feed.txt").open("wb", buffering=0) as copy:
            while True:
                with contextlib.suppress(aiohttp.ClientError, TimeoutError):
                    url, rest = f"{self.gateway}/v1/feed", b""
                    async with aiohttp.request(
                        "GET", url, headers=headers, timeout=timeout
                    ) as feed:
                        async for chunk in feed.content.iter_any():
                            events, end, rest = (rest + chunk).rpartition(b"\n\n")
                            copy.write(events + end)
                            _, has_id, last = (b"\n" + events).rpartition(b"\nid: ")
                            if has_id:
                                headers["last-event-id"] = last.partition(b"\n")[0].decode()
                await asyncio.sleep(0.2)

    def accepted(self):
        self.records.catch_up()
        return len(self.records.by_kind[Accepted])

    async def until_accepted(self, count):
        seen, moved_at = 0, time.monotonic()
        while (accepted := self.accepted()) < count:
            if accepted > seen:
                seen, moved_at = accepted, time.monotonic()
            assert time.monotonic() - moved_at < PATIENCE, f"Calls have stopped. See {self.folder}."
            await asyncio.sleep(0.05)

    async def finish_calls(self, patience=PATIENCE):
        """Have the agents make no more calls, and wait while any of theirs still end."""
        (self.folder / "stop").touch()
        moved_at = time.monotonic()
        while any(agent.popen.poll() != 0 for agent in self.agents):
            if self.records.catch_up():
                moved_at = time.monotonic()
            elif time.monotonic() - moved_at > patience:
                break
            await asyncio.sleep(0.1)
        self.held_down.update(self.agents)
        for agent in self.agents:
            agent.kill()
