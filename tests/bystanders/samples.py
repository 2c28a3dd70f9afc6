"""Good input for every entry, with as many of its optional fields as go together."""

from tests.bystanders.damage import CALL, CLAIM, TOKEN, USER

SCHEMA = {"type": "object", "properties": {"n": {"type": "integer", "minimum": 0}}}
TOOL = {
    "name": "probe",
    "description": "Probes",
    "instructions": "Use it",
    "parameters": SCHEMA,
    "output_schema": SCHEMA,
    "mode": "blocking",
    "tags": ["a"],
    "timeout": 30,
    "lease": 10,
    "idempotent": True,
    "attempts": 5,
    "max_output_bytes": 1000,
}
PAGE_TOOL = {"name": "fill", "scope": "page"}
ASKING_TOOL = {"name": "ask", "consent": {"message": "May I?", "categories": ["place"]}}
FILE = "0" * 34
CATALOG = [{"name": "echo"}]

DEVICE = {"user_id": USER, "install_id": "phone"}
REQUEST = {**DEVICE, "tool": "echo", "arguments": {"n": 1}, "mode": "async", "timeout": 30}
FULL_REQUEST = {
    **REQUEST,
    "conversation_id": USER,
    "message_id": "r1",
    "idempotency_key": CLAIM,
    "pickup_timeout": 10,
    "if_offline": "fail",
    "metadata": {"ticket": 1},
}
TRACEPARENT = "00-" + "1" * 32 + "-" + "1" * 16 + "-01"
REPLYING_REQUEST = {"user_id": USER, "tool": "echo", "reply_to": "m1", "conversation_id": USER}

_MEMBERS = [{"user_id": USER}, {"user": {"id": USER}}]
_FOR_AGENT = {"context": {"path": "/"}, "agent": "default", "page_id": "tab"}
_CHAT = {"id": "m1", "text": "Hi", "user": {"id": USER}, "client_id": "phone", **_FOR_AGENT}
_REPLY = {"id": "r1", "user": {"id": "bot"}, "ai_generated": True, "parent_id": "m1"}
_INVOCATION = {"type": "custom_client_tool_invocation", "tool": {"name": "echo"}, "args": {"n": 1}}
_RESULT = {"type": "client_tool_result", "tool_call_id": CALL, "user_id": USER, "claim_id": CLAIM}
_ATTACHMENTS = [{"mime_type": "a/b", "data": "AA==", "name": "a"}]
EVENTS = [
    {"type": "message.new", "cid": USER, "message": _CHAT, "members": _MEMBERS},
    {"type": "message.new", "cid": USER, "message": _REPLY},
    {**_INVOCATION, "cid": USER, "message_id": "r1", "id": CLAIM, "timeout": 30, "mode": "async"},
    {**_INVOCATION, "target_user_id": USER, "input_files": [FILE]},
    {**_INVOCATION, "target_user_id": USER, "reply_to": "m1", "args": '{"n": 1}'},
    {**_INVOCATION, "target_user_id": USER, "target_client_id": "*", "traceparent": TRACEPARENT},
    {**_INVOCATION, "target_user_id": USER, "cid": USER, "channel": {"members": _MEMBERS}},
    {**_RESULT, "client_id": "phone", "output": {}, "summary": "", "attachments": _ATTACHMENTS},
    {**_RESULT, "client_id": "phone", "error": {"message": "No", "code": "denied"}, "failure": ""},
]

_TURN = {"claim": {"conversation_id": USER, "reply_id": "r1", "claim_id": CLAIM}}
_LOG = {"id": USER, "after": 0, "wait": 0}
# By method and path. `id` fills the path; the rest is a GET's query, or else the body.
ROUTES = [
    ("POST /v1/calls", REQUEST),
    ("POST /v1/calls", {**FULL_REQUEST, "traceparent": TRACEPARENT}),
    ("POST /v1/calls/batch", {"calls": [REQUEST, FULL_REQUEST, REPLYING_REQUEST]}),
    ("POST /v1/calls", {**REQUEST, "input_files": [FILE]}),
    ("GET /v1/calls", {"user_id": USER, "state": "queued", "tool": "echo", "limit": 5}),
    ("GET /v1/calls", {"caller": "root", "since": "2026-03-01", "until": "2126-03-01T09:30:00Z"}),
    ("GET /v1/activity", {}),
    ("GET /v1/calls", {"cursor": "", "limit": 5}),
    ("GET /v1/calls/{id}", {"id": CALL, "wait": 0, "after": 0}),
    ("GET /v1/calls/{id}/chunks", {"id": CALL, "attempt": 1, "after": 0, "wait": 0}),
    ("GET /v1/calls/{id}/timeline", {"id": CALL}),
    ("POST /v1/calls/{id}/cancel", {"id": CALL}),
    ("POST /v1/conversations/{id}/messages", {"id": USER, **DEVICE, "text": "Hi", **_FOR_AGENT}),
    ("GET /v1/conversations", {"user_id": USER, "cursor": "9", "limit": 5}),
    ("GET /v1/conversations/{id}/info", {"id": USER}),
    ("PATCH /v1/conversations/{id}", {"id": USER, "title": "Plans", "agent": "sales"}),
    ("DELETE /v1/conversations/{id}", {"id": USER}),
    ("POST /v1/conversations/{id}/regenerate", {"id": USER}),
    ("GET /v1/conversations/{id}/entries", _LOG),
    ("POST /v1/conversations/{id}/members", {"id": USER, "add": ["a"], "remove": ["b"]}),
    ("POST /v1/conversations/{id}/stop", {"id": USER}),
    ("POST /v1/turns/take", {"limit": 1, "lease": 5, "wait": 0, "agent": "sales"}),
    ("POST /v1/turns/hold", {**_TURN, "wait": 0}),
    ("POST /v1/turns/history", _TURN),
    ("POST /v1/turns/tools", _TURN),
    ("POST /v1/turns/emit", {**_TURN, "part": 1, "type": "card", "data": {"n": 1}}),
    ("POST /v1/turns/remember", {**_TURN, "data": {"n": 1}}),
    ("POST /v1/turns/call", {**_TURN, "tool": "echo", "idempotency_key": "k", "timeout": 5}),
    ("POST /v1/turns/end", {**_TURN, "status": "failed", "error": "No"}),
    ("POST /v1/events", EVENTS[0]),
    ("POST /v1/events", EVENTS[2]),
    ("GET /v1/dead-letters", {"cursor": "1-1", "limit": 5}),
    ("POST /v1/dead-letters/{id}/replay", {"id": "1-1"}),
    ("GET /v1/tools", {**DEVICE, "tags": "a", "format": "mcp"}),
    ("GET /v1/installs", {"user_id": USER}),
    ("POST /v1/installs/revoke", {"user_id": USER, "install_id": "tablet"}),
    ("POST /v1/tokens", {**DEVICE, "ttl": 60}),
    ("POST /v1/agent-tokens", {**DEVICE, "ttl": 60}),
    ("POST /v1/keys", {"name": "a", "scopes": ["call"], "tools": ["*"], "users": [USER], "ttl": 5}),
    ("DELETE /v1/keys/{id}", {"id": "0" * 16}),
    ("GET /v1/audit", {"user_id": USER, "tool": "a", "since": "2026-01-01", "limit": 5}),
    ("GET /v1/grants", DEVICE),
    ("POST /v1/grants/withdraw", {**DEVICE, "tool": "ask"}),
]

# By the name of a Bridge's method.
METHODS = [
    ("submit", REQUEST),
    ("submit", FULL_REQUEST),
    ("submit", REPLYING_REQUEST),
    ("submit", {**REQUEST, "input_files": [FILE]}),
    ("get", {"call_id": CALL, "after": 0}),
    ("cancel", {"call_id": CALL}),
    ("calls", {"user_id": USER, "state": "queued", "tool": "echo", "cursor": None, "limit": 5}),
    ("tools", {**DEVICE, "tags": ["a"], "format": "mcp"}),
    ("installs", {"user_id": USER}),
    ("revoke", {"user_id": USER, "install_id": "tablet"}),
    ("withdraw_grants", {**DEVICE, "tool": "ask"}),
    ("conversations", {"user_id": USER, "cursor": "9", "limit": 5}),
    ("messages", {"conversation_id": USER}),
    ("send_message", {"conversation_id": USER, "text": "Hi", **DEVICE, "id": "m1", **_FOR_AGENT}),
    ("change_members", {"conversation_id": USER, "add": ["a"], "remove": ["b"]}),
    ("change_conversation", {"conversation_id": USER, "title": "Plans", "agent": "sales"}),
    ("regenerate", {"conversation_id": USER, "id": "g1"}),
    ("stop_turn", {"conversation_id": USER, "reply_id": "r1"}),
    ("delete_conversation", {"conversation_id": USER}),
    ("publish", {"event": EVENTS[2]}),
    ("dead_letters", {"cursor": "1-1", "limit": 5}),
    ("replay", {"letter_id": "1-1"}),
]

_ON_CALL = {"call_id": CALL, "claim_id": CLAIM}
HELLO = {
    "type": "hello",
    "protocol": 1,
    "api": 2,
    "token": TOKEN,
    "tools": [TOOL, PAGE_TOOL],
    "page_id": "tab",
}
FRAMES = [
    {"type": "tools", "tools": [TOOL, ASKING_TOOL], "ref": 1.5},
    {"type": "ready", "slots": 1},
    {"type": "claim", **_ON_CALL, "replaces": CLAIM},
    {"type": "progress", **_ON_CALL, "message": "Half way", "fraction": 0.5},
    {"type": "chunk", **_ON_CALL, "seq": 1, "data": {"n": 1}, "more": ["a"]},
    {"type": "result", **_ON_CALL, "chunk_count": 1},
    {"type": "consent", "call_id": CALL, "decision": "deny", "reason": "No"},
    {"type": "result", **_ON_CALL, "output": {}, "summary": "Done", "attachments": _ATTACHMENTS},
    {"type": "result", **_ON_CALL, "error": {"message": "No", "code": "tool_error"}},
    {"type": "result", **_ON_CALL, "files": [FILE]},
    {"type": "message", "conversation_id": USER, "id": "m2", "text": "", "files": [FILE]},
    {"type": "withdraw_grant", "tool": "ask"},
    {"type": "message", "conversation_id": USER, "id": "m1", "text": "Hi", **_FOR_AGENT},
    {"type": "conversations", "cursor": "9", "limit": 5},
    {"type": "rename_conversation", "conversation_id": USER, "title": "Plans"},
    {"type": "regenerate", "conversation_id": USER, "id": "g1"},
    {"type": "delete_conversation", "conversation_id": USER},
    {"type": "follow", "conversation_id": USER, "after": 0},
    {"type": "stop", "conversation_id": USER, "stop_id": "s1"},
    {"type": "unfollow", "conversation_id": USER},
]

_PLAIN_TOOL = {"name": "probe", "description": "Probes", "parameters": SCHEMA}
MEKIK_FRAMES = [
    {"type": "hello", "token": TOKEN, "conversationId": USER, "watermark": 0, "tools": [TOOL]},
    {"type": "text", "data": {"text": "Hi"}},
    {"type": "client_tools", "tools": [_PLAIN_TOOL]},
    {"type": "resume", "answers": {CALL: {"ok": True, "result": {}, "decision": "deny"}}},
    {"type": "abort"},
]
_ANSWER = {"call_id": CALL, "reason": "No", "result": {}}
OMNIA_FRAMES = [
    {"type": "message", "session_id": USER, "content": "Hi", "parts": [{"text": "there"}]},
    *({"type": name, name: _ANSWER} for name in ("tool_call_ack", "tool_result", "tool_call_nack")),
]
AG_UI_RUN = {
    "threadId": USER,
    "runId": "run",
    "messages": [
        {"role": "user", "id": "m1", "content": [{"type": "text", "text": "Hi"}]},
        {"role": "assistant", "id": "r1", "content": "", "toolCalls": [{"id": CALL}]},
        {"role": "tool", "toolCallId": CALL, "content": "{}", "error": None},
    ],
    "tools": [{**_PLAIN_TOOL, "metadata": {"toolbridge": {"timeout": 5, "lease": 5}}}],
    "resume": [{"interruptId": CALL, "status": "resolved", "payload": {"approved": True}}],
}
MCP_MESSAGES = [
    {"jsonrpc": "2.0", "id": 1, "method": "tools/list", "params": {"cursor": ""}},
    {
        "jsonrpc": "2.0",
        "id": 2,
        "method": "tools/call",
        "params": {"name": "echo", "arguments": {"n": 1}, "_meta": {"progressToken": 1}},
    },
    {"jsonrpc": "2.0", "method": "notifications/cancelled", "params": {"requestId": 2}},
]
_IN_CHANNEL = {"client_id": "phone", "channel_id": USER, "channel_type": "messaging"}
_STREAM_CALL = {"client_id": "phone", "tool_call_id": CALL, "summary": "Done"}
STREAM_ROUTES = [
    ("register-tools", {**_IN_CHANNEL, "tools": [_PLAIN_TOOL]}),
    ("stop", {**_IN_CHANNEL, "message_id": "r1"}),
    ("tool-approvals", {**_STREAM_CALL, "allowed": True, "always": True}),
    ("tool-results", {**_STREAM_CALL, "output": "{}"}),
]
STREAM_WEBHOOKS = [
    {**EVENTS[0], "cid": "messaging:room", "created_at": "2026-03-02T10:00:00Z"},
    {**EVENTS[2], "cid": "messaging:room", "target_user_id": USER},
    {"type": "member.added", "cid": "messaging:room", "member": {"user_id": USER}},
    {
        "type": "ai_indicator.stop",
        "cid": "messaging:room",
        "message_id": "r1",
        "user": {"id": USER},
    },
]
