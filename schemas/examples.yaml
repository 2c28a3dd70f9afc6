# Examples by the name of their shape. The generator copies them into the three documents, and a
# test holds each one to its schema and to the decoder.

Tool:
  - &tool
    name: get_location
    description: Where the device is now.
    parameters:
      type: object
      properties:
        precision: { enum: [city, street] }
    idempotent: true
    consent: &consent { message: "Share your location?", categories: [location] }

CallRequest:
  - user_id: mia
    install_id: phone
    tool: get_location
    arguments: { precision: city }
    idempotency_key: toolu_01

Call:
  - id: &id "9c1e44b07a52d3f8e60b71c2a85d03f4"
    revision: 4
    user_id: mia
    install_id: phone
    conversation_id: "messaging:r1"
    message_id: reply-1
    tool: get_location
    arguments: { precision: city }
    mode: blocking
    state: completed
    attempt: 1
    output: { city: Oslo }
    summary: Shared approximate location
    error: null
    may_have_run: true
    created_at: &created "2026-12-25T10:00:00.120Z"
    deadline: &deadline "2026-12-25T10:05:00.120Z"
    finished_at: "2026-12-25T10:00:03.480Z"
  - &waiting
    id: *id
    revision: 1
    user_id: mia
    install_id: phone
    tool: get_location
    arguments: { precision: city }
    state: awaiting_consent
    consent: *consent
    created_at: *created
    deadline: *deadline

ErrorBody:
  - error: { code: unknown_tool, message: "There is no tool 'get_loaction'." }

TokenRequest:
  - { user_id: mia, install_id: phone, ttl: 3600 }

InstallRef:
  - { user_id: mia, install_id: phone }

Install:
  - { user_id: mia, install_id: phone, online: true, last_seen: *created, tools: [get_location] }

Grant:
  - { user_id: mia, install_id: phone, tool: get_location, consent: *consent, granted_at: *created }

FeedEvent:
  - type: bus.refused
    error: { code: ambiguous_target, message: "Several people are in this conversation." }

# Frames from a device

Hello:
  - { type: hello, protocol: 1, token: DEVICE_TOKEN, tools: [*tool] }
Declare:
  - { type: tools, ref: 1, tools: [{ name: get_location }] }
Decide:
  - { type: consent, ref: 2, call_id: *id, decision: allow_once }
Claim:
  - { type: claim, ref: 3, call_id: *id, claim_id: &claim c0a8f3e1 }
Ready:
  - { type: ready, ref: 9, slots: 4 }
ReportProgress:
  - { type: progress, call_id: *id, claim_id: *claim, message: Waiting for a fix, fraction: 0.5 }
SendChunk:
  - { type: chunk, call_id: *id, claim_id: *claim, seq: 1, data: Found 3 satellites, more: [{ satellites: 5 }] }
Result:
  - type: result
    ref: 4
    call_id: *id
    claim_id: *claim
    output: { city: Oslo }
    summary: Shared approximate location
  - { type: result, call_id: *id, claim_id: *claim, error: { message: Location is switched off. } }
ListGrants:
  - { type: grants, ref: 5 }
WithdrawGrant:
  - { type: withdraw_grant, tool: get_location }
Ping:
  - { type: ping, ref: 10 }
Receiving:
  - { type: receiving }
SignOut:
  - { type: sign_out }
SendMessage:
  - { type: message, conversation_id: "messaging:r1", id: m1, text: "Where am I?" }
Follow:
  - { type: follow, conversation_id: "messaging:r1", after: 0 }
Unfollow:
  - { type: unfollow, conversation_id: "messaging:r1" }
StopTurn:
  - { type: stop, conversation_id: "messaging:r1" }
ListConversations:
  - { type: conversations, ref: 7, limit: 20 }
RenameConversation:
  - { type: rename_conversation, conversation_id: "messaging:r1", title: Trip to Oslo }
DeleteConversation:
  - { type: delete_conversation, conversation_id: "messaging:r1" }
Regenerate:
  - { type: regenerate, conversation_id: "messaging:r1", id: g1 }

# Frames from a backend

Welcome:
  - type: welcome
    user_id: mia
    install_id: phone
    limits: { max_result_bytes: 8388608 }
    rejected: []
Ok:
  - { type: ok, ref: 3, lease_ms: 15000 }
  - { type: ok, ref: 4, duplicate: true }
RefusedFrame:
  - { type: refused, ref: 3, code: already_claimed, message: The call is claimed already. }
CallFrame:
  - { type: call, call: *waiting }
GrantFrame:
  - type: grant
    call: { <<: *waiting, state: running, idempotent: true, attempt: 1, may_have_run: true }
    claim_id: *claim
    lease_ms: 15000
EntryFrame:
  - type: entry
    conversation_id: "messaging:r1"
    entry: { kind: message, seq: 1, at: *created, id: m1, role: user, text: "Where am I?" }

# Events on the bus

MessageNew:
  - type: message.new
    cid: "messaging:r1"
    message: { id: m1, text: "Where am I?", user: { id: mia }, client_id: phone }
  - type: message.new
    cid: "messaging:r1"
    message: { id: reply-1, text: "", user: { id: bot }, ai_generated: true }
Invocation:
  - type: custom_client_tool_invocation
    id: toolu_01
    cid: "messaging:r1"
    message_id: reply-1
    tool: { name: get_location }
    args: { precision: city }
ClientToolResult:
  - type: client_tool_result
    tool_call_id: *id
    user_id: mia
    client_id: phone
    claim_id: *claim
    output: { city: Oslo }
