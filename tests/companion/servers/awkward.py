"""An MCP server on stdio that does one thing at a time, and misbehaves in the ways it is told.

Each argument is a habit, as NAME or NAME=VALUE.
"""

import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

HABITS = dict(word.partition("=")[::2] for word in sys.argv[1:])
NAMES = ["echo", "reply", "pids", "wait", "seen", "crash", "block", "add", "remove"]
MODERN = "2026-07-28"
SUBSCRIPTION = "io.modelcontextprotocol/subscriptionId"
STUBBORN = "import signal, time; signal.signal(15, signal.SIG_IGN); print(); time.sleep(300)"

tools = [{"name": name, "inputSchema": {"type": "object"}} for name in NAMES]
tools += [{"name": f"t{n}", "inputSchema": {}} for n in range(int(HABITS.get("more", 0)))]
tools += json.loads(HABITS.get("tools", "[]"))
seen, pids, subscription = [], [os.getpid(), os.getppid()], {}


def send(**message):
    if "junk" in HABITS:
        sys.stdout.buffer.write(b'Loading\xff...\n\n{"level": "info"}\n')
        sys.stderr.write("noise " * 20_000 + "\n")
    sys.stdout.buffer.write(json.dumps({"jsonrpc": "2.0", **message}).encode() + b"\n")
    sys.stdout.buffer.flush()


def page_after(cursor):
    start, size = int(cursor or 0), int(HABITS.get("page", len(tools)))
    page = {"tools": tools[start : start + size]}
    if start + size < len(tools) or "endless" in HABITS:
        page["nextCursor"] = str(start + size)
    return page


def call(name, arguments, meta):
    value = arguments
    if name == "reply":
        for progress in arguments.get("progress", ()):
            params = {"progressToken": meta["progressToken"], **progress}
            send(method="notifications/progress", params=params)
        return arguments.get("result")
    if name == "wait":
        return None
    if name == "crash":
        print("out of cheese", file=sys.stderr, flush=True)
        os._exit(3)
    if name == "block":
        Path(arguments["flag"]).touch()
        while Path(arguments["flag"]).exists():
            time.sleep(0.01)
    if name in ("add", "remove"):
        tools[:] = [tool for tool in tools if tool["name"] != arguments["name"]]
        tools.extend([{"inputSchema": {"type": "object"}, **arguments}] * (name == "add"))
        if subscription or "modern" not in HABITS:
            send(method="notifications/tools/list_changed", params=subscription)
    if name in ("pids", "seen"):
        value = {name: pids if name == "pids" else seen}
    return {"content": [], "structuredContent": value}


def answer(request):
    method, params = request["method"], request.get("params", {})
    capabilities = {"tools": {"listChanged": True}}
    if method == "initialize" and "modern" not in HABITS:
        about = {"name": "awkward", "version": "1"}
        return {"protocolVersion": "2025-06-18", "capabilities": capabilities, "serverInfo": about}
    if method == "server/discover" and "modern" in HABITS:
        return {"supportedVersions": [MODERN], "capabilities": capabilities}
    if method == "subscriptions/listen":
        subscription["_meta"] = {SUBSCRIPTION: request["id"]}
        taken = {**subscription, "notifications": params["notifications"]}
        return send(method="notifications/subscriptions/acknowledged", params=taken)
    if method == "tools/list":
        return page_after(params.get("cursor"))
    if method == "tools/call":
        return call(params["name"], params.get("arguments", {}), params.get("_meta"))
    return send(id=request["id"], error={"code": -32601, "message": "No such method"})


while "until" in HABITS and not Path(HABITS["until"]).exists():
    time.sleep(0.01)
if "needs" in HABITS and not Path(HABITS["needs"]).exists():
    sys.exit("a file is missing")
if "stubborn" in HABITS:  # it and its child ignore both SIGTERM and the end of their input
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    child = subprocess.Popen([sys.executable, "-ISuc", STUBBORN], stdout=subprocess.PIPE)
    child.stdout.readline()
    pids.append(child.pid)
for line in sys.stdin:
    request = json.loads(line)
    seen.append(request.get("params", {}).get("name") or request["method"])
    if "id" in request and (result := answer(request)) is not None:
        if "modern" in HABITS:
            result |= {"resultType": "complete", "ttlMs": 0, "cacheScope": "private"}
        send(id=request["id"], result=result)
if "stubborn" in HABITS:
    time.sleep(300)
