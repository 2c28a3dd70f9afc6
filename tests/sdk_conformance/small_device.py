"""A small device, written straight on the HTTP protocol, with faults that can be switched on.

It shows that the cases can fail. It has claims, a journal and consent, but no leases,
cancellation or limits, so it is no model for an SDK. Its argument is a fault, or nothing.
"""

import json
import os
import sys
import threading
import time
import uuid
from http.client import HTTPConnection, HTTPException
from pathlib import Path

FAULT = sys.argv[1] if sys.argv[1:] else None
JOURNAL = Path(os.environ["TOOLBRIDGE_STATE_DIR"])
TOOLS = [
    {"name": "work"},
    {"name": "work_idempotent", "idempotent": True, "lease": 3},
    {"name": "work_long_lease", "idempotent": True, "lease": 3600},
    {"name": "work_with_consent", "consent": {"message": "May it run?"}},
]
if FAULT == "lacks_a_tool":
    TOOLS.pop()
if FAULT == "misdeclares":
    TOOLS[0]["idempotent"] = True


def request(method, path, frame=None, *, only_once=False):
    """Repeats the request until it is answered."""
    while True:
        connection = HTTPConnection(os.environ["TOOLBRIDGE_URL"].removeprefix("http://"))
        token = Path(os.environ["TOOLBRIDGE_TOKEN_FILE"]).read_text()
        headers = {"Authorization": f"Bearer {token}", "Toolbridge-Api": "2"}
        try:
            connection.request(method, path, frame and json.dumps(frame), headers)
            return json.load(connection.getresponse())
        except (OSError, HTTPException) as error:
            print(f"No answer to {method} {path}: {error!r}", flush=True)
            if only_once:
                return None
            time.sleep(0.1)
        finally:
            connection.close()


def send(kind, *, only_once=False, **fields):
    return request("POST", "/v1/device", {"type": kind, **fields}, only_once=only_once)


def write_down(call_id, entry):
    draft = JOURNAL / f"{call_id}.draft"
    draft.write_text(json.dumps(entry))
    draft.replace(JOURNAL / f"{call_id}.json")


def work(arguments, report):
    def note(line):
        if FAULT == "writes_no_trace":
            return
        with open(arguments["trace"], "a") as trace:
            print(line, file=trace)

    note("started")
    if "progress" in arguments:
        report(arguments["progress"])
    while "gate" in arguments and not Path(arguments["gate"]).exists():
        time.sleep(0.02)
    note("ended")
    if "error" in arguments:
        return {"error": {"message": arguments["error"]}}
    return {"output": arguments.get("value")}


def claim_and_run(call, **replacing):
    ids = {"call_id": call["id"], "claim_id": uuid.uuid4().hex}
    write_down(call["id"], {"call": call, "ids": ids})
    if FAULT == "skips_the_claim" or send("claim", **ids, **replacing)["type"] == "ok":
        run(call, ids)
    else:
        (JOURNAL / f"{call['id']}.json").unlink()


def run(call, ids):
    result = work(
        call["arguments"], lambda text: send("progress", **ids, message=text, fraction=0.5)
    )
    write_down(call["id"], {"call": call, "ids": ids, "result": result})
    deliver(ids, result)


def deliver(ids, result):
    send("result", **ids, **result, only_once=FAULT == "drops_a_result")
    (JOURNAL / f"{ids['call_id']}.json").unlink()


def recover(call, ids, result=None):
    """Takes over an entry in the journal of a process that died."""
    if result:
        deliver(ids, result)
    elif call["idempotent"]:
        claim_and_run(call, replaces=ids["claim_id"])
    elif FAULT == "reruns_after_a_crash":
        run(call, ids)
    else:
        deliver(ids, {"error": {"code": "interrupted", "message": "The device crashed."}})


def in_background(function, **arguments):
    threading.Thread(target=function, kwargs=arguments, daemon=True).start()


def main():
    send("tools", tools=TOOLS)
    taken = {path.stem for path in JOURNAL.glob("*.json")}
    for call_id in taken:
        in_background(recover, **json.loads((JOURNAL / f"{call_id}.json").read_text()))
    after = ""
    while True:
        page = request("GET", f"/v1/device/calls?wait=30{after}")
        after = f"&after={page['cursor']}"
        for call in page["calls"]:
            if call["state"] == "awaiting_consent" and "decision" in call["arguments"]:
                send("consent", call_id=call["id"], decision=call["arguments"]["decision"])
            if call["state"] == "queued" and call["id"] not in taken:
                taken.add(call["id"])
                in_background(claim_and_run, call=call)


main()
