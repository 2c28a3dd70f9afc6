"""Real Redis deployments on loopback: one server, a Sentinel group and a Cluster."""

import asyncio
import contextlib
import signal
import threading
import time
from pathlib import Path
from urllib.parse import quote, urlencode

import redis
import trustme
import uvloop
from redis.crc import key_slot

from tests.support.processes import PATIENCE, free_port
from tests.support.proxy import Proxy
from tests.support.redis_server import RedisServer

# The rules that docs/promises.md tells operators to give toolbridge's user.
ACL_RULES = "~toolbridge:* &toolbridge:* +@all -@dangerous +info"
PASSWORD = "p@ss/w:rd?#1"
ADMIN_PASSWORD = "admin-password"
SENTINEL_PASSWORD = "sentinel-password"


def eventually(condition):
    """For what Redis gives no signal of. A server that does not answer counts as not yet."""
    give_up_at = time.monotonic() + PATIENCE
    while True:
        with contextlib.suppress(redis.RedisError):
            if result := condition():
                return result
        assert time.monotonic() < give_up_at, f"{condition} never came true"
        time.sleep(0.05)


class Single:
    """With `secured`: TLS with client certificates, passwords, and a restricted ACL user.

    `failure_ms` is how long a primary may be silent before it is replaced.
    """

    kind, path = "", ""

    def __init__(self, folder, *, binary=None, secured=False, durable=False, failure_ms=30_000):
        self.folder, self.binary = Path(folder), binary
        self.secured, self.durable, self.failure_ms = secured, durable, failure_ms
        self.folder.mkdir(parents=True, exist_ok=True)
        self.servers, self.sentinels = [], []
        self.tls = self._issue_certificates() if secured else {}

    def _issue_certificates(self):
        authority, ca, pem = trustme.CA(), self.folder / "ca.pem", self.folder / "certificate.pem"
        authority.cert_pem.write_to_path(ca)
        authority.issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path(pem)
        return {"ssl_ca_certs": str(ca), "ssl_certfile": str(pem), "ssl_keyfile": str(pem)}

    def _new_process(self, *options, password=ADMIN_PASSWORD, durable=False):
        folder = self.folder / str(len(self.servers + self.sentinels))
        server = RedisServer(folder, *options, binary=self.binary, durable=durable)
        if self.secured:
            server.command += ["--port", "0", "--tls-port", str(server.port)]
            server.command += ["--tls-ca-cert-file", self.tls["ssl_ca_certs"]]
            server.command += ["--tls-cert-file", self.tls["ssl_certfile"]]
            server.command += ["--tls-key-file", self.tls["ssl_keyfile"]]
            server.command += ["--tls-replication", "yes", "--tls-cluster", "yes"]
            server.command += ["--requirepass", password]
            server.client = server.new_client(ssl=True, password=password, **self.tls)
        return server

    def _add_server(self, *options):
        options += ("--repl-diskless-sync-delay", "0")
        if self.secured:
            options += ("--masterauth", ADMIN_PASSWORD)
            options += ("--user", "toolbridge", "on", f">{PASSWORD}", *ACL_RULES.split())
        self.servers.append(self._new_process(*options, durable=self.durable).start())
        return self.servers[-1]

    def _form(self):
        self._add_server()

    def __enter__(self):
        try:
            self._form()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        for process in self.servers + self.sentinels:
            process.kill()

    @property
    def url(self):
        return self.url_with()

    def url_with(self, password=PASSWORD, **options):
        """An option given as None is left out."""
        hosts = ",".join(f"127.0.0.1:{entry.port}" for entry in self.sentinels or self.servers)
        if not self.secured:
            return f"redis{self.kind}://{hosts}{self.path}"
        asking = {"sentinel_password": SENTINEL_PASSWORD} if self.sentinels else {}
        query = {name: value for name, value in {**self.tls, **asking, **options}.items() if value}
        credentials = "toolbridge:" + quote(password, safe="")
        return f"rediss{self.kind}://{credentials}@{hosts}{self.path}?{urlencode(query)}"

    def primaries(self):
        return [s for s in self.servers if s.client.info("replication")["role"] == "master"]

    def primary_of(self, key):
        # On a starved machine Sentinel fails over unasked, and there are two for a while.
        return eventually(lambda: len(found := self.primaries()) == 1 and found[0])

    def replica_of(self, primary):
        """Once it has caught up."""

        def follows(server):
            info = server.client.info("replication")
            return (info.get("master_port"), info.get("master_link_status")) == (primary.port, "up")

        return eventually(lambda: next(filter(follows, self.servers), None))

    def crash_over(self, primary, *, lag=0.0):
        """Kill a primary, and bring it back as a replica once its own has taken over.

        The replica misses the last `lag` seconds of writes.
        """
        replica = self.replica_of(primary)
        self._wait_until_eligible(replica)
        if lag:
            replica.signal(signal.SIGSTOP)
            primary.client.client_kill_filter(_type="replica")
            time.sleep(lag)
        primary.kill()
        replica.signal(signal.SIGCONT)
        eventually(lambda: replica.client.info("replication")["role"] == "master")
        self._rejoin(primary, replica)

        def is_following(server):  # either may be, if the new primary was replaced in its turn
            return server.client.info("replication").get("master_link_status") == "up"

        eventually(lambda: is_following(primary) or is_following(replica))


class Managed(Single):
    """A primary and a replica behind one address, as on ElastiCache."""

    def _form(self):
        primary = self._add_server()
        self._add_server("--replicaof", "127.0.0.1", primary.port)
        self.replica_of(primary)
        self._address = Proxy(primary.port)
        self._run(self._address.__aenter__())

    def __enter__(self):
        self._loop = uvloop.new_event_loop()  # the address works while its caller blocks
        self._address = None
        threading.Thread(target=self._loop.run_forever, daemon=True).start()
        return super().__enter__()

    def __exit__(self, *_):
        super().__exit__()
        if self._address:
            self._run(self._address.__aexit__())
        self._loop.call_soon_threadsafe(self._loop.stop)

    def _run(self, work):
        asyncio.run_coroutine_threadsafe(work, self._loop).result()

    @property
    def url(self):
        return f"redis://127.0.0.1:{self._address.port}"

    def hand_over(self, primary, *, address_lag=2):
        """Swap the two, which loses no write. Open connections stay with the demoted one."""
        replica = self.replica_of(primary)
        primary.client.execute_command("FAILOVER")
        eventually(lambda: replica.client.info("replication")["role"] == "master")
        time.sleep(address_lag)
        self._loop.call_soon_threadsafe(self._address.move_to, replica.port)
        self.replica_of(replica)


class SentinelGroup(Single):
    """A primary, a replica and three Sentinels."""

    kind, path = "+sentinel", "/main"

    def _form(self):
        primary = self._add_server()
        replica = self._add_server("--replicaof", "127.0.0.1", primary.port)
        self.replica_of(primary)
        settings = [
            f"sentinel monitor main 127.0.0.1 {primary.port} 2",
            f"sentinel down-after-milliseconds main {self.failure_ms}",
            "sentinel failover-timeout main 2000",
            f"sentinel auth-pass main {ADMIN_PASSWORD}" if self.secured else "",
        ]
        for _ in range(3):
            sentinel = self._new_process(password=SENTINEL_PASSWORD)
            (file := sentinel.folder / "sentinel.conf").write_text("\n".join(settings) + "\n")
            sentinel.command[1:1] = [str(file), "--sentinel"]
            self.sentinels.append(sentinel.start())
        self._wait_until_eligible(replica)

    def _wait_until_eligible(self, replica):
        def sees_all(sentinel):
            listed = sentinel.client.sentinel_slaves("main")
            states = {(r["port"], r["flags"], r["master-link-status"]) for r in listed}
            others = sentinel.client.sentinel_master("main")["num-other-sentinels"]
            return others == 2 and (replica.port, "slave", "ok") in states

        eventually(lambda: all(map(sees_all, self.sentinels)))

    def _rejoin(self, server, primary):
        for sentinel in self.sentinels:
            eventually(lambda s=sentinel: s.client.sentinel_master("main")["port"] == primary.port)
        command = server.command
        server.command = [*command, "--replicaof", "127.0.0.1", str(primary.port)]
        server.start().command = command

    def hand_over(self, primary):
        """Have Sentinel replace a primary that is alive and well."""
        replica = self.replica_of(primary)
        self._wait_until_eligible(replica)
        eventually(lambda: self.sentinels[0].client.execute_command("SENTINEL FAILOVER main"))
        eventually(lambda: replica.client.info("replication")["role"] == "master")


class Cluster(Single):
    """Three primaries, each with a replica."""

    kind = "+cluster"

    def _form(self):
        bus_ports = [free_port() for _ in range(6)]
        for bus_port in bus_ports:
            self._add_server(
                *("--cluster-enabled", "yes", "--cluster-port", bus_port),
                *("--cluster-node-timeout", self.failure_ms),
                *("--cluster-replica-validity-factor", 0),
                *("--cluster-allow-replica-migration", "no"),
            )
        for number, server in enumerate(self.servers):
            server.id = self._tell(server, "MYID").decode()
            self._tell(server, "SET-CONFIG-EPOCH", number + 1)
            if number < 3:
                first, after_last = (16384 * part // 3 for part in (number, number + 1))
                self._tell(server, "ADDSLOTSRANGE", first, after_last - 1)
        for number, server in enumerate(self.servers):
            for other, bus_port in zip(self.servers[:number], bus_ports, strict=False):
                self._tell(server, "MEET", "127.0.0.1", other.port, bus_port)
        for primary, replica in zip(self.servers[:3], self.servers[3:], strict=True):
            eventually(lambda p=primary, r=replica: self._tell(r, "REPLICATE", p.id))
            self.replica_of(primary)
        self._wait_until_well()

    def _tell(self, server, *words):
        return server.client.execute_command("CLUSTER", *words)

    def _wait_until_well(self):
        def is_well(server):
            return b"cluster_state:ok" in self._tell(server, "INFO")

        eventually(lambda: all(map(is_well, self.servers)))

    def _wait_until_eligible(self, replica):
        def knows(voter):
            lines = self._tell(voter, "NODES").decode().splitlines()
            return any(line.startswith(replica.id) and " slave " in line for line in lines)

        eventually(lambda: all(map(knows, self.primaries())))

    def _rejoin(self, server, primary):
        server.start()
        self._wait_until_well()

    def primary_of(self, key):
        slot = key_slot(key.encode())

        def owner():
            for server in self.primaries():
                for first, last, (_, port, *_), *_ in self._tell(server, "SLOTS"):
                    if first <= slot <= last and port == server.port:
                        return server
            return None

        return eventually(owner)

    def hand_over(self, primary):
        """Swap a primary and its replica, which loses no write."""
        replica = self.replica_of(primary)
        self._wait_until_eligible(replica)
        self._tell(replica, "FAILOVER")
        self.replica_of(replica)

    def move_slot(self, key):
        """Move a key's slot to another primary, some keys at a time, as redis-cli does."""
        slot, source = key_slot(key.encode()), self.primary_of(key)
        target, bystander = (server for server in self.primaries() if server is not source)
        eventually(lambda: self._tell(target, "SETSLOT", slot, "IMPORTING", source.id))
        eventually(lambda: self._tell(source, "SETSLOT", slot, "MIGRATING", target.id))
        auth = ["AUTH", ADMIN_PASSWORD] if self.secured else []
        while keys := self._tell(source, "GETKEYSINSLOT", slot, 200):
            destination = ["127.0.0.1", target.port, "", 0, PATIENCE * 1000, *auth]
            source.client.execute_command("MIGRATE", *destination, "KEYS", *keys)
        for server in (target, source, bystander):
            eventually(lambda s=server: self._tell(s, "SETSLOT", slot, "NODE", target.id))


TOPOLOGIES = {"single": Single, "sentinel": SentinelGroup, "cluster": Cluster}
