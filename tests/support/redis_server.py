"""A real Redis of a test's own."""

from functools import cache
from pathlib import Path

import redis
from redis.backoff import NoBackoff
from redis.retry import Retry

from tests.support.processes import Process, free_port
from toolbridge.cli.embedded.server_binary import find_server

server_binary = cache(find_server)


class RedisServer(Process):
    """`options` are redis-server's. With `durable`, it keeps its data through SIGKILL."""

    def __init__(self, folder, *options, durable=False, binary=None):
        self.folder = Path(folder)
        self.folder.mkdir(parents=True, exist_ok=True)
        self.port = free_port()
        self.url = f"redis://127.0.0.1:{self.port}"
        self.client = self.new_client()
        command = [binary or server_binary(), "--bind", "127.0.0.1", "--port", self.port]
        command += ["--dir", self.folder, "--save", "", "--appendonly", "yes" if durable else "no"]
        command += [
            "--appendfsync",
            "always",
        ]  # `everysec` holds writes back while the disk is busy
        super().__init__([*command, *options], self.folder / "redis.log")

    def new_client(self, **options):
        return redis.Redis("127.0.0.1", self.port, retry=Retry(NoBackoff(), 0), **options)

    def is_ready(self):
        try:
            return self.client.ping()
        except redis.AuthenticationError:
            return True
        except redis.ConnectionError:
            return False
