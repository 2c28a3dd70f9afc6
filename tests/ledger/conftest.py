"""The real scripts on a real Redis, with a clock that a test can move forward."""

import hashlib

import pytest

from tests.support.redis_server import RedisServer
from toolbridge.ledger.redis.script import Script

REAL_TIME = 'redis.call("TIME")'
SHIFTED_TIME = """(function(time)
  return { time[1] + (redis.call("GET", "seconds-ahead") or 0), time[2] }
end)(redis.call("TIME"))"""


class LedgerRedis(RedisServer):
    def advance_clock(self, seconds):
        self.client.incrby("seconds-ahead", seconds)


@pytest.fixture(scope="module")
def ledger_redis(tmp_path_factory):
    real_source = Script.source.func
    sources = {}

    def source(script):
        if script not in sources:
            assert real_source(script).count(REAL_TIME) == 1
            sources[script] = real_source(script).replace(REAL_TIME, SHIFTED_TIME)
        return sources[script]

    def sha(script):
        return hashlib.sha1(source(script).encode()).hexdigest()

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Script, "source", property(source))
        patch.setattr(Script, "sha", property(sha))
        with LedgerRedis(tmp_path_factory.mktemp("ledger")) as server:
            yield server
