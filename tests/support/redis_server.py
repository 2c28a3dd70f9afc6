"""A real Redis of a test's own."""

import shutil
from pathlib import Path

import redis
from redis.backoff import NoBackoff
from redis.retry import Retry

from tests.support.processes import Process, free_port


def server_binary():
    return shutil.which("redis-server")


class RedisServer(Process):
    """`options` are redis-server's. With `durable`, it keeps its data through SIGKILL."""

    def __init__(self, folder, *options, durable=False, binary=None):
        self.folder = Path(folder)
        self.folder.mkdir(parents=True, exist_ok=True)
        self.port = free_port()
        self.url = f"redis://127.0.0.1:{self.port}"
        self.client = redis.Redis(port=self.port, host="127.0.0.1", retry=Retry(NoBackoff(), 0))
        command = [binary or server_binary(), "--bind", "127.0.0.1", "--port", self.port]
        command += ["--dir", self.folder, "--save", "", "--appendonly", "yes" if durable else "no"]
        super().__init__([*command, *options], self.folder / "redis.log")

    def is_ready(self):
        try:
            return self.client.ping()
        except redis.AuthenticationError:
            return True
        except redis.ConnectionError:
            return False
