-- Loading, saving and ending a call, and telling everyone who must know.
-- A call is a hash: `status` is read here; `arguments` and `result` are never parsed.
-- The times in a status are text, from `time_text`.

local call_keys = {}

local function call_key(id)
  call_keys[id] = call_keys[id] or prefix .. "call:" .. id
  return call_keys[id]
end

local function used_key(id) -- outlives the call, so its idempotency key stays taken
  return prefix .. "used:" .. id
end

local function open_key(user_id) -- set of the user's open calls
  return prefix .. "open:" .. user_id
end

local function changed_key(user_id) -- sorted set of recent changes, for users who poll
  return prefix .. "changed:" .. user_id
end

local MAX_ATTEMPTS = 3
local MAX_TIMELINE_BYTES = 8192
-- Redis drops a subscriber that falls behind, so a larger call is named and then fetched.
local MAX_NOTICE_BYTES = 32768

local statuses, arguments, results = {}, {}, {} -- JSON by call id, as last read or written
local state_counts = {}

-- Written with the change itself, so that the relay misses none.
local add_change = outgoing_list(function(list)
  redis.call("XADD", KEYS[1] .. "changes", "*", "changes", list)
end)

table.insert(when_batch_ends, function()
  for state, difference in pairs(state_counts) do
    if difference ~= 0 then
      redis.call("HINCRBY", KEYS[1] .. "state-counts", state, difference)
    end
  end
end)

local function arguments_of(call)
  arguments[call.id] = arguments[call.id] or redis.call("HGET", call_key(call.id), "arguments")
  return arguments[call.id]
end

-- The call as a device sees it, in pieces.
local function device_pieces(call)
  return '{"arguments":', arguments_of(call), ",", statuses[call.id]:sub(2)
end

local function device_view(call)
  return table.concat({ device_pieces(call) })
end

local function result_of(call)
  return results[call.id]
    or call.state == "completed" and redis.call("HGET", call_key(call.id), "result")
    or '"output":null'
end

-- The call with its output, in pieces.
local function agent_pieces(call)
  return "{", result_of(call), ',"arguments":', arguments_of(call), ",", statuses[call.id]:sub(2)
end

local function set_state(call, state)
  if call.state then
    state_counts[call.state] = (state_counts[call.state] or 0) - 1
  end
  if not call.finished_at then
    state_counts[state] = (state_counts[state] or 0) + 1
  end
  call.state = state
end

local function store(call, ...)
  statuses[call.id] = cjson.encode(call)
  redis.call("HSET", call_key(call.id), "status", statuses[call.id], ...)
end

-- When the sweeper must next look at the call.
local function schedule(call)
  local lapses = call.state == "running" and call.idempotent and call.lease_until
  local due = math.min(call.deadline, call.pickup_by or math.huge, lapses or math.huge)
  redis.call("ZADD", prefix .. "due", ms_text(due), call.id)
end

-- Keeps a rare event for the call's timeline. The usual ones are its timestamps.
local function note(call, event, install_id, code, message)
  local earlier = redis.call("HGET", call_key(call.id), "timeline")
  if earlier and #earlier > MAX_TIMELINE_BYTES then
    return
  end
  local entry =
    cjson.encode({ at = now, event = event, install_id = install_id, code = code, message = message })
  redis.call("HSET", call_key(call.id), "timeline", earlier and earlier .. "," .. entry or entry)
end

-- An install that never declared has the catalog, and no more.
local function has_tool(call, install_id)
  if call.declared_only then
    return redis.call("HEXISTS", install_key(call.user_id, install_id), "tool:" .. call.tool) == 1
  end
  return (offer_of(call.user_id, install_id, call.tool))
end

local function is_for(call, install_id)
  if call.install_id then
    return call.install_id == install_id
  end
  return has_tool(call, install_id)
end

-- The installs that could take the call now.
local function candidates_of(call)
  if call.install_id then
    return { call.install_id }
  end
  local candidates = {}
  for _, install_id in ipairs(redis.call("ZRANGE", installs_key(call.user_id), 0, -1)) do
    if is_for(call, install_id) then
      candidates[#candidates + 1] = install_id
    end
  end
  return candidates
end

local function is_reachable(call)
  for _, install_id in ipairs(candidates_of(call)) do
    if is_online(call.user_id, install_id) then
      return true
    end
  end
  return false
end

local function tell_connection(call, connection)
  local process, status, given = process_of(connection), statuses[call.id], arguments_of(call)
  local size = #status + #given + 64
  if size > MAX_NOTICE_BYTES then
    notify(process, 96, { '"connection":"', connection, '","call_id":"', call.id, '"' })
  else
    notify(process, size, { '"connection":"', connection, '","call":', status, ',"arguments":', given })
  end
end

-- Without the arguments, which whoever waits for a call has already.
local function tell_watcher(call, process)
  local status, result = statuses[call.id], result_of(call)
  local size = #status + #result + 16
  if size > MAX_NOTICE_BYTES then
    notify(process, 64, { '"call_id":"', call.id, '"' })
  else
    notify(process, size, { result, ',"call":', status })
  end
end

local function tell_devices(call, except)
  local user = load_user(call.user_id)
  -- The change that binds a call also goes to the installs that lose it.
  local was_open_to_all = not call.install_id or call.bound_in == call.revision
  for connection, install_id in pairs(user.connections) do
    local hears = install_id == call.install_id
      or was_open_to_all and has_tool(call, install_id)
    if hears and connection ~= except then
      tell_connection(call, connection)
    end
  end
  if user.polls then
    local key, retention = changed_key(call.user_id), limits.call_retention
    redis.call("ZADD", key, now_us, call.id)
    redis.call("ZREMRANGEBYSCORE", key, "-inf", now_us - retention * 1000000)
    redis.call("PEXPIRE", key, ms(retention))
  end
end

local function tell_watchers(call)
  for process, wants in pairs(call.watchers or {}) do
    if call.finished_at or wants == "changes" then
      tell_watcher(call, process)
    end
  end
end

-- Saves a change and announces it. `except` is the connection that made it and knows already.
-- Any further arguments are more fields for the call's hash.
local function commit(call, event, except, ...)
  call.revision = call.revision + 1
  store(call, ...)
  tell_devices(call, except)
  tell_watchers(call)
  local extra = ""
  if call.finished_at then
    extra = call.outcome_key and ',"outcome_key":' .. cjson.encode(call.outcome_key) or ""
  elseif call.state ~= "running" and not is_reachable(call) then
    extra = ',"offline":true'
  end
  local status = statuses[call.id]
  add_change(#status + #extra + 40, { '"event":"', event, '","call":', status, extra })
end

local function bind(call, install_id)
  if not call.install_id then
    call.install_id, call.bound_in = install_id, call.revision + 1
  end
end

-- Any open state -> a final one.
local function finish(call, state, failure, except, ...)
  call.finished_at, call.error, call.lease_until, call.pickup_by = time_text(now), failure, nil, nil
  set_state(call, state)
  if call.dialect_statuses then
    call.dialect_status = call.dialect_statuses[state]
  end
  commit(call, state, except, ...)
  redis.call("PEXPIRE", call_key(call.id), ms_text(limits.call_retention))
  redis.call("SET", used_key(call.id), call.fingerprint, "PX", ms_text(limits.key_retention))
  redis.call("SREM", open_key(call.user_id), call.id)
  redis.call("ZREM", prefix .. "due", call.id)
  redis.call("ZREM", prefix .. "open", call.id)
  redis.call("ZADD", prefix .. "ended", call.position, call.id)
end

local function expire(call, code, message)
  finish(call, "expired", { code = code, message = message })
end

local function expire_if_overdue(call)
  if has_passed(call.deadline) then
    if call.may_have_run then
      expire(call, "no_result", "The device started the tool but sent no result in time.")
    elseif call.state == "awaiting_consent" then
      expire(call, "no_consent", "The person did not answer the request for consent in time.")
    else
      expire(call, "not_picked_up", "No device picked up the call in time.")
    end
  elseif call.pickup_by and has_passed(call.pickup_by) then
    if call.state == "awaiting_consent" and is_reachable(call) then
      call.pickup_by = nil -- the person is being asked; the clock starts again with their answer
      store(call)
    else
      expire(call, "not_picked_up", "No device picked up the call in time.")
    end
  end
end

local function load_call(id)
  statuses[id] = redis.call("HGET", call_key(id), "status")
  if not statuses[id] then
    return nil
  end
  local call = cjson.decode(statuses[id])
  if not call.finished_at then
    expire_if_overdue(call)
  end
  return call
end

local function open_calls_of(user_id)
  local calls = {}
  for _, id in ipairs(redis.call("SMEMBERS", open_key(user_id))) do
    local call = load_call(id)
    if call and not call.finished_at then
      calls[#calls + 1] = call
    end
  end
  table.sort(calls, function(a, b)
    return tonumber(a.position) < tonumber(b.position)
  end)
  return calls
end

local function unknown_call()
  return refuse("unknown_call", "There is no such call, or it is no longer kept.")
end

local function refuse_attempt(call, device, code, message)
  note(call, "refused", device.install_id, code, message)
  return refuse(code, message)
end

local function call_ended(call, device)
  return refuse_attempt(call, device, "call_ended", "The call has already ended: " .. call.state .. ".")
end

-- The call that a device names, or nil and the refusal if it is not that device's to touch.
local function load_for_device(device, call_id)
  local refusal = check_revoked(device)
  if refusal then
    return nil, refusal
  end
  local call = load_call(call_id)
  if not call or call.user_id ~= device.user_id then
    return nil, unknown_call()
  end
  if not is_for(call, device.install_id) then
    return nil, refuse_attempt(call, device, "wrong_install", "The call is for another install.")
  end
  return call
end

-- Voids the current claim. Returns false, with the call failed, if that was its last attempt.
local function void_claim(call, event)
  note(call, event, call.install_id)
  call.void_claims = call.void_claims or {}
  call.void_claims[call.claim_id] = true
  call.claim_id, call.lease_until, call.progress = nil, nil, nil
  if call.attempt < MAX_ATTEMPTS then
    return true
  end
  local message = "The device stopped responding in each of " .. MAX_ATTEMPTS .. " attempts."
  finish(call, "failed", { code = "interrupted", message = message })
  return false
end
