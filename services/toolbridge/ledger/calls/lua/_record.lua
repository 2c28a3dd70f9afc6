-- How a call is stored. record.py describes the same shapes, and the two must agree.
-- A call is a hash: `head` never changes, `status` is replaced by each change, and `arguments`
-- and `result` are never parsed here. When those two are large they are stored as `large_arguments`
-- and `large_result`, which no script reads, because Lua hashes every string that it touches.

local MAX_SMALL_PAYLOAD = 32 * 1024
local MAX_TIMELINE_BYTES = 8192
local NULL = cjson.null -- packs as nil, and leaves no hole in a list

local function call_key(id)
  return prefix .. "call:" .. id
end

local function used_key(id) -- outlives the call, so its idempotency key stays taken
  return prefix .. "used:" .. id
end

local function payload_field(name, text)
  return #text > MAX_SMALL_PAYLOAD and "large_" .. name or name
end

-- `status` is the stored one, and is nil for a new call. What few calls have is in `extra`.
local function unpack_call(key, head, status, ...)
  local _, id, user_id, tool, fingerprint, rules, _, _, outcome_key = cmsgpack.unpack_limit(head, 9, 1)
  local _, state, revision, position, created_at, deadline, install_id, watcher, claim_id, attempt, started_at,
    lease_until, finished_at, extra = ...
  assert(rules and (deadline or not status), "a call's record is incomplete")
  spent = spent + 4000 + #head
  return {
    key = key,
    head = head,
    status = status,
    id = id,
    user_id = user_id,
    tool = tool,
    fingerprint = fingerprint,
    rules = rules,
    outcome_key = outcome_key,
    state = state,
    revision = revision,
    position = position,
    created_at = created_at,
    deadline = deadline,
    install_id = install_id,
    watcher = watcher,
    claim_id = claim_id,
    attempt = attempt,
    started_at = started_at,
    lease_until = lease_until,
    finished_at = finished_at,
    extra = extra or {},
  }
end

-- The call as it is stored, or nil.
local function read_call(id)
  local key = call_key(id)
  local stored = redis.call("HMGET", key, "head", "status")
  local head, status = stored[1], stored[2]
  return status and unpack_call(key, head, status, cmsgpack.unpack_limit(status, 13, 1)) or nil
end

-- Any further arguments are more fields for the call's hash.
local function store(call, ...)
  call.status = cmsgpack.pack({
    call.state,
    call.revision,
    call.position,
    call.created_at,
    call.deadline,
    call.install_id or NULL,
    call.watcher or NULL,
    call.claim_id or NULL,
    call.attempt,
    call.started_at or NULL,
    call.lease_until or NULL,
    call.finished_at or NULL,
    next(call.extra) and call.extra or NULL,
  })
  redis.call("HSET", call.key, "status", call.status, ...)
end

-- "arguments" or "result", or false if it is large or there is none.
local function small_payload(call, name)
  if call[name] == nil then
    call[name] = (name == "arguments" or call.state == "completed") and redis.call("HGET", call.key, name)
  end
  return call[name] and #call[name] <= MAX_SMALL_PAYLOAD and call[name]
end

-- A script's answer with the call in it, which read_stored in record.py takes.
local function stored_answer(call, without_output)
  local arguments, result = small_payload(call, "arguments"), not without_output and small_payload(call, "result")
  spend(#(arguments or "") + #(result or ""))
  return { call.head, call.status, arguments, result }
end

-- Keeps a rare event for the call's timeline. The usual ones are its timestamps.
local function note(call, event, install_id, code, message)
  local earlier = redis.call("HGET", call.key, "timeline")
  if earlier and #earlier > MAX_TIMELINE_BYTES then
    return
  end
  local entry = cjson.encode({ at = now, event = event, install_id = install_id, code = code, message = message })
  redis.call("HSET", call.key, "timeline", earlier and earlier .. "," .. entry or entry)
end

local function unknown_call()
  return refuse("unknown_call", "There is no such call, or it is no longer kept.")
end
