"""A whole deployment on loopback, with calls flowing through it."""

import asyncio
import contextlib
import json
import sys
import time
from pathlib import Path

import aiohttp
from redis import RedisError

from tests.browser.programs import find_node
from tests.faults.plan import CATALOG, INSTALLS, STRAY, USERS
from tests.faults.records import MARK, Accepted, Exited, Outage, Probe, Reader, Writer
from tests.support.backend import API_KEY, Backend
from tests.support.processes import PATIENCE, Process
from tests.support.proxy import Proxy
from tests.support.topologies import Single


def _python(module):
    return [sys.executable, "-m", f"tests.faults.{module}"]


class Stage:
    """Three backends behind two load balancers, six workers, two agents that call, two that answer
    messages, and two producers.

    Each calling agent keeps `in_hand` calls open. `package` is a folder to import toolbridge from.
    `niceness` lowers the priority of workers, agents and producers. `settings` are the backends'.
    """

    def __init__(
        self, folder, redis, *, seed=1, backends=3, in_hand=32, package=None, niceness=0, **settings
    ):
        self.folder, self.redis, self.seed = Path(folder), redis, seed
        self.backends, self.workers, self.agents, self.answerers = [], [], [], []
        self.is_finishing = False
        self.early_claims = 0
        self.records = Reader(folder)
        self.held_down = set()  # the processes that are not started again for now
        self._backend_count, self._package, self._settings = backends, package, settings
        self._in_hand, self._killed, self._read_at = in_hand, set(), 0
        self._mends, self._niceness = [], niceness
        self._diary = Writer(folder, "stage")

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
            await self._start_backends([self.redis.url, cuttable, self.redis.url])
            ports = [backend.port for backend in self.backends]
            balancers = [await stack.enter_async_context(Proxy(*ports)) for _ in range(2)]
            for balancer in balancers:
                balancer.on_reply = self._count_early_claims
            self.proxies += balancers
            self.gateways = [balancer.url for balancer in balancers]
            position = await self._feed_position()
            await self._start_clients(cuttable)
            for work in (self._keep_alive(), self._copy_feed(position)):
                stack.callback(asyncio.create_task(work).cancel)
            yield self

    async def _start_backends(self, urls):
        settings = {
            "file_store": (self.folder / "file-store").absolute().as_uri(),
            **self._settings,
        }
        for url in urls[: self._backend_count]:
            backend = Backend(self.folder, url, catalog=CATALOG, accept=None, **settings)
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
        near, far = self.gateways
        for name, url, journal in [
            ("phone-a", near, "phone"),
            ("phone-b", far, "phone"),
            ("tab-a", near, "tab"),
            ("tab-b", far, "tab"),
            ("laptop-a", self.redis.url, "laptop-a"),
            ("laptop-b", cuttable, "laptop-b"),
        ]:
            install = name.partition("-")[0]
            own = {"url": url, "state_dir": str(self.folder / journal), "install": install}
            own["tokens"] = tokens[install] if url in self.gateways else None
            if install == "tab":
                node = [find_node(), Path(__file__).with_name("device.mjs")]
                self.workers.append(self._start(node, name, mark=MARK, **own))
            else:
                self.workers.append(self._start(_python("device"), name, **own))
        bridge = {"api_key": API_KEY, "gateway": near, "tokens": tokens}
        for name, url, own in [
            ("http", near, bridge),
            ("redis", cuttable, bridge),
            ("bus_a", self.redis.url, {}),
            ("bus_b", cuttable, {}),
        ]:
            settings = {"url": url, "seed": self.seed, "is_producer": not own, **own}
            settings["in_hand"] = self._in_hand
            self.agents.append(self._start(_python("agent"), name, **settings))
        for name, url in ("answerer-a", far), ("answerer-b", cuttable):
            self.answerers.append(self._start(_python("answerer"), name, url=url, api_key=API_KEY))

    def _start(self, program, name, **settings):
        settings = json.dumps({"folder": str(self.folder), "name": name, **settings})
        command = ["nice", "-n", self._niceness, *program, settings]
        process = Process(command, self.folder / f"{name}.log")
        return self._from_package(process).start()

    def _from_package(self, process):
        if self._package:
            process.env["PYTHONPATH"] = str(self._package)
        return process

    def kill(self, process):
        self._killed.add(process.popen)
        process.kill()

    @contextlib.contextmanager
    def outage(self, of="everyone"):
        start = time.time()
        yield
        self._diary.write(Outage(of, start, time.time()))

    def outage_of(self, process):
        if process is not self.backends[0]:
            return contextlib.nullcontext()
        return self.outage("bystander" if self.backends[1:] else "everyone")

    def mend_later(self, seconds, mend):
        """Or when the run finishes, if that is sooner. It may be called twice."""
        asyncio.get_running_loop().call_later(seconds, mend)
        self._mends.append(mend)

    async def add_to_stream(self, stream, events):
        """All at one moment, or the reader would work a backlog off while it is being added."""

        def add():
            with contextlib.suppress(RedisError):
                pipeline = self.redis.primary_of(stream).client.pipeline(transaction=True)
                for event in events:
                    pipeline.xadd(stream, {"event": event})
                pipeline.execute()

        await asyncio.to_thread(add)

    def _count_early_claims(self, data):
        self.early_claims += data.count(b'"type":"grant"')

    def _kill_all(self):
        for process in self.agents + self.answerers + self.workers + self.backends:
            if process.popen:
                process.kill()

    async def _keep_alive(self):
        """As a service manager does. An agent that has finished is left alone."""
        while True:
            for process in self.backends + self.workers + self.agents + self.answerers:
                code = process.popen.poll()
                is_done = code == 0 and process in self.agents
                if code is not None and not is_done and process not in self.held_down:
                    if process.popen not in self._killed:
                        self._diary.write(Exited(process.log.stem, code))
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
                    url, rest = f"{self.gateways[1]}/v1/feed", b""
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
        if time.monotonic() - self._read_at > 0.1:
            self.records.catch_up()
            self._read_at = time.monotonic()
        return len(self.records.by_kind[Accepted])

    async def until_accepted(self, count):
        seen, moved_at = 0, time.monotonic()
        while (accepted := self.accepted()) < count:
            if accepted > seen:
                seen, moved_at = accepted, time.monotonic()
            assert time.monotonic() - moved_at < PATIENCE, f"Calls have stopped. See {self.folder}."
            await asyncio.sleep(0.05)

    async def until_probed(self):
        """Until the bystander has made a whole call that began after this moment."""
        since, probes = time.time(), self.records.by_kind[Probe]
        async with asyncio.timeout(PATIENCE):
            while not any(probe.start > since for (probe,) in probes.values()):
                await asyncio.sleep(0.1)
                self.records.catch_up()

    async def finish_calls(self, patience=PATIENCE):
        """Have the agents make no more calls, and wait while any of theirs still end."""
        (self.folder / "stop").touch()
        self.is_finishing = True
        for mend in self._mends:
            mend()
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
