-- How a call is stored. record.py describes the same shapes, and the two must agree.
-- A call is a hash: `head` never changes, `status` is replaced by each change, and `arguments`
-- and `result` are never parsed here. When those two are large they are stored as `large_arguments`
-- and `large_result`, which no script reads, because Lua hashes every string that it touches.
--
-- A change is decided for one call. Calls of the same batch that are alike in everything that the
-- decision read can then be chained to it, as `next_alike`, and each step of the change is made to
-- them all. Those have only what is their own: id, key, head, position, claim_id and payloads.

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

-- Where a head goes on after its id, with `user_id`, `tool` and `rules`.
local KIND_AT = 36
local POSITION_DIGITS = 16
local byte, find, sub = string.byte, string.find, string.sub

-- `stored` is the status, then the position and the claim's id as plain text. A new call has none.
-- Fields that few calls have are in `extra`.
local function unpack_call(id, key, head, stored)
  local kind_end, user_id, tool, rules = cmsgpack.unpack_limit(head, 3, KIND_AT - 1)
  local status_end, state, revision, created_at, deadline, install_id, watcher, attempt, started_at, lease_until,
    finished_at, extra
  if stored then
    status_end, state, revision, created_at, deadline, install_id, watcher, attempt, started_at, lease_until,
      finished_at, extra = cmsgpack.unpack_limit(stored, 11, 1)
  end
  assert(rules and (not stored or deadline and status_end > 0), "a call's record is incomplete")
  spent = spent + 4000 + #head
  local claim_at = stored and status_end + POSITION_DIGITS + 1
  return {
    id = id,
    key = key,
    head = head,
    kind_end = kind_end,
    user_id = user_id,
    tool = tool,
    rules = rules,
    status = stored and sub(stored, 1, status_end),
    position = stored and sub(stored, status_end + 1, claim_at - 1),
    claim_id = stored and #stored >= claim_at and sub(stored, claim_at) or nil,
    state = state,
    revision = revision,
    created_at = created_at,
    deadline = deadline,
    install_id = install_id,
    watcher = watcher,
    attempt = attempt,
    started_at = started_at,
    lease_until = lease_until,
    finished_at = finished_at,
    extra = extra or {},
  }
end

-- Whether a head of this call's kind has a fingerprint or an outcome key. Most have nil for both.
local function has_keys(call, head)
  local first, second = byte(head, call.kind_end + 1, call.kind_end + 2)
  return first ~= 0xc0 or second ~= 0xc0
end

-- The fingerprint and the outcome key of `one`, which is `call` or is chained to it.
local function keys_of(call, one)
  local _, fingerprint, outcome_key = cmsgpack.unpack_limit(one.head, 2, call.kind_end)
  return fingerprint, outcome_key
end

-- The call as it is stored, or nil.
local function read_call(id)
  local key = call_key(id)
  local stored = redis.call("HMGET", key, "head", "status")
  -- Lua reads almost any bytes as msgpack, and would pass them on to the indexes and the outbox.
  assert(not stored[2] or find(stored[1], id, 4, true) == 4, "a call's record is not its own")
  return stored[2] and unpack_call(id, key, stored[1], stored[2]) or nil
end

-- Chains to `call` what `make` makes of each following item's payloads, while that is another call
-- of the same kind. `make` is first given how many there are so far.
local function chain_alike(call, make)
  local last, count, is_chained, kind = call, 1, nil, nil
  take_equal_items(function(...)
    kind, is_chained = kind or sub(call.head, KIND_AT, call.kind_end), is_chained or { [call.id] = true }
    local one = make(count, ...)
    if one and not is_chained[one.id] and find(one.head, kind, KIND_AT, true) == KIND_AT then
      last.next_alike, last, count, is_chained[one.id] = one, one, count + 1, true
      spent = spent + 3000 + #one.head
      return true
    end
  end)
  call.count = count
end

-- A stored call for `chain_alike`, if its status is that of `call`, and the id of its claim.
local function read_alike(call, id, claim_id, result)
  local key, status = prefix .. "call:" .. id, call.status
  local stored = redis.pcall("HMGET", key, "head", "status") -- an error is for its own item to meet
  local head, text = stored[1], stored[2]
  if head and text and find(text, status, 1, true) == 1 and find(head, id, 4, true) == 4 then
    local position = sub(text, #status + 1, #status + POSITION_DIGITS)
    local one = { id = id, key = key, head = head, position = position, claim_id = claim_id, result = result, next_alike = false }
    return one, sub(text, #status + POSITION_DIGITS + 1)
  end
end

-- Saves the status, and with it the "result", or a new call's head and "arguments".
local function store(call, payload_name)
  local status = cmsgpack.pack({
    call.state,
    call.revision,
    call.created_at,
    call.deadline,
    call.install_id or NULL,
    call.watcher or NULL,
    call.attempt,
    call.started_at or NULL,
    call.lease_until or NULL,
    call.finished_at or NULL,
    next(call.extra) and call.extra or NULL,
  })
  local one = call
  call.status = status
  repeat
    local stored = status .. one.position .. (one.claim_id or "")
    if payload_name == "arguments" then
      redis.call("HSET", one.key, "status", stored, "head", one.head, payload_field("arguments", one.arguments), one.arguments)
    elseif payload_name then
      redis.call("HSET", one.key, "status", stored, payload_field("result", one.result), one.result)
    else
      redis.call("HSET", one.key, "status", stored)
    end
    one = one.next_alike
  until not one
end

-- The "arguments" or "result" of `one`, or false if it is large or there is none.
local function small_payload(call, one, name)
  local text = one[name]
  if text == nil then
    text = (name == "arguments" or call.state == "completed") and redis.call("HGET", one.key, name)
    one[name] = text
  end
  return text and #text <= MAX_SMALL_PAYLOAD and text
end

-- A script's answer with the call in it, which read_stored in record.py takes.
local function stored_answer(call, without_output)
  local arguments, result = small_payload(call, call, "arguments"), not without_output and small_payload(call, call, "result")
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
