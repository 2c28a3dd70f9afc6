"""The deployment that a fixture is recorded from, and that opens it again."""

import json

import msgspec

from tests.dialects.stream_chat import stand_in
from tests.support.backend import Backend

# Stored times are absolute. Under these limits no deadline, lease or retention runs out.
CENTURY = 100 * 365 * 86400
_LIMITS = (
    "default_timeout",
    "consent_timeout",
    "max_timeout",
    "default_lease",
    "call_retention",
    "key_retention",
    "install_retention",
    "conversation_retention",
    "file_retention",
    "audit_retention",
    "omnia_ack_timeout",
    "omnia_result_timeout",
)
_CATALOG = [
    {"name": "locate", "description": "Where the device is."},
    {"name": "read_notes", "description": "The notes.", "consent": {"message": "Read notes?"}},
    {"name": "take_photo", "description": "A photo.", "consent": {"message": "Take a photo?"}},
]
CONVERSATION = "messaging:r1"
AUDIT_FILE = "audit.sqlite"


def backend_on(redis, folder, stream):
    settings = {
        **dict.fromkeys(_LIMITS, CENTURY),
        "file_store": (folder / "files").as_uri(),
        "audit_url": f"sqlite:///{folder / AUDIT_FILE}",
        "dialects": "mekik,omnia,stream-chat",
        "stream_api_key": stand_in.API_KEY,
        "stream_api_secret": stand_in.API_SECRET,
        "stream_base_url": stream.url,
    }
    return Backend(folder, redis.url, "--pairing", catalog=_CATALOG, **settings)


async def report(bridge, call_ids):
    """What a release says is stored, as JSON values. `call_ids` has a name for each call."""
    installs = sorted(await bridge.installs("mia"), key=lambda install: install.install_id)
    said = {
        "calls": {name: await bridge.get(id) for name, id in call_ids.items()},
        "listed": [call.id for call in (await bridge.calls(limit=100)).calls],
        "catalog": await bridge.tools(),
        "installs": {
            install.install_id: sorted(
                await bridge.tools("mia", install.install_id), key=lambda tool: tool.name
            )
            for install in installs
        },
        "grants": await bridge.grants("mia"),
        "dead_letters": (await bridge.dead_letters()).dead_letters,
    }
    return json.loads(msgspec.json.encode(said))


async def conversation_entries(backend):
    status, page = await backend.request("GET", f"/v1/conversations/{CONVERSATION}/entries")
    assert status == 200, page
    return page["entries"]
