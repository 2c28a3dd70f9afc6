"""One process of a measurement: `python -m tests.benchmark.party MODULE:FUNCTION JSON`."""

import json
import pkgutil
import sys

import uvloop

READY = "party is ready"
API_KEY = "benchmark-api-key-0123456789abcdef0123456789"
TOKEN_SECRET = "benchmark-token-secret-0123456789abcdef0123456789"


def say_ready():
    print(READY, flush=True)


if __name__ == "__main__":
    uvloop.run(pkgutil.resolve_name(sys.argv[1])(**json.loads(sys.argv[2])))
