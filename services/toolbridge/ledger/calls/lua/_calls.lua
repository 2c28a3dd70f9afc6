-- The steps that every transition is made of: load a call, commit a change to it, end it.
-- include: installs/_users installs/_offers installs/_notices _record _indexes _announcing _chunks

local DEFAULT_ATTEMPTS = 3
local REMEMBERED_VOID_CLAIMS = 16

-- Saves a change, with the payload that it adds, and announces it.
local function commit(call, event, except, payload_name)
  call.revision = call.revision + 1
  store(call, payload_name)
  announce(call, event, except)
end

local function bind(call, install_id)
  if not call.install_id then
    call.install_id, call.extra.bound_in = install_id, call.revision + 1
  end
end

-- Any open state -> a final one.
local function finish(call, state, failure, except, payload_name)
  local extra, one = call.extra, call
  call.finished_at, call.lease_until = now, nil
  if failure or next(extra) then
    extra.error, extra.pickup_by, extra.is_early = failure, nil, nil
    extra.dialect_status = extra.dialect_statuses and extra.dialect_statuses[state]
    if extra.chunks then
      expire_chunks_with(call)
    end
  end
  set_state(call, state)
  call.revision = call.revision + 1
  store(call, payload_name)
  index_as_ended(call)
  local retention = ms_text(limits.call_retention)
  repeat
    redis.call("PEXPIRE", one.key, retention)
    if has_keys(call, one.head) then
      local fingerprint, outcome_key = keys_of(call, one)
      if fingerprint then
        redis.call("SET", used_key(one.id), fingerprint, "PX", ms_text(limits.key_retention))
      end
      if outcome_key then
        add_outcome(call, one)
      end
    end
    one = one.next_alike
  until not one
  announce(call, state, except)
end

local function expire(call, code, message)
  finish(call, "expired", { code = code, message = message })
end

local function expire_if_overdue(call)
  if now >= call.deadline then
    if call.started_at and call.attempt == (call.extra.is_early and 1 or 0) then -- only early claims
      expire(call, "no_result", "The call was sent to a device that never answered. The tool may have started.")
    elseif call.started_at then
      expire(call, "no_result", "The device started the tool but sent no result in time.")
    elseif call.state == "awaiting_consent" then
      local unseen = call.extra.unseen and "The device was offline and never saw the request for consent."
      expire(call, "no_consent", unseen or "The person did not answer the request for consent in time.")
    else
      expire(call, "not_picked_up", "No device picked up the call in time.")
    end
  elseif call.extra.pickup_by and now >= call.extra.pickup_by then
    if call.state == "awaiting_consent" and is_reachable(call) then
      call.extra.pickup_by = nil -- the person is being asked; the clock starts again with their answer
      store(call)
    else
      expire(call, "not_picked_up", "No device picked up the call in time.")
    end
  end
end

-- The call as it now stands, or nil.
local function load_call(id)
  local call = read_call(id)
  if call and not call.finished_at then
    expire_if_overdue(call)
  end
  return call
end

-- Has a process told of the call's "ending", or of all its "changes".
local function watch(call, process, wants)
  local watchers = call.extra.watchers or {}
  if call.finished_at or watchers[process] == "changes" or watchers[process] == wants then
    return
  elseif wants == "ending" and (call.watcher or process) == process then
    if call.watcher then
      return
    end
    call.watcher = process
  else
    watchers[process], call.extra.watchers = wants, watchers
    call.watcher = call.watcher ~= process and call.watcher or nil
  end
  store(call)
end

local function is_for(call, install_id)
  if call.install_id then
    return call.install_id == install_id
  end
  return has_tool(call, load_install(call.user_id, install_id, call.tool))
end

-- Visits a page of the user's open calls after a position, oldest first. With `install_id` it passes
-- over those that were made for other installs. Returns the position to go on from, if there is more.
local function visit_open_calls(user_id, install_id, after, visit)
  local key = open_key(user_id)
  local page = redis.call("ZRANGE", key, "(" .. after, "+inf", "BYSCORE", "LIMIT", 0, 256, "WITHSCORES")
  spend(100 * #page)
  local function look_at(member)
    local call = load_call(member:sub(1, 32))
    if not call then
      drop_from_index(key, member)
    elseif not call.finished_at then
      visit(call)
    end
  end
  for i = 1, #page, 2 do
    local member = page[i]
    if not install_id or #member == 32 or member:sub(33) == install_id then
      guarded(look_at, member)
    end
    if i + 1 == 512 or not spend(0) then
      return page[i + 1]
    end
  end
end

local function refuse_attempt(call, device, code, message)
  note(call, "refused", device.install_id, code, message)
  return refuse(code, message)
end

local function call_ended(call, device)
  return refuse_attempt(call, device, "call_ended", "The call has already ended: " .. call.state .. ".")
end

-- The call that a device names and the device's install, or nil and the refusal.
local function load_for_device(device, call_id)
  local call = load_call(call_id)
  if not call or call.user_id ~= device.user_id then
    return nil, check_revoked(device) or unknown_call()
  end
  local install = load_install(device.user_id, device.install_id, call.tool)
  local refusal = check_revoked(device)
  if refusal then
    return nil, refusal
  end
  if not is_for(call, device.install_id) then
    return nil, refuse_attempt(call, device, "wrong_install", "The call is for another install.")
  end
  return call, install
end

-- As `load_for_device`, for what only the call's own page may do. Any page may send its result.
local function load_for_page(device, call_id)
  local call, install = load_for_device(device, call_id)
  if call and call.rules.page_id and call.rules.page_id ~= device.page_id then
    return nil, refuse_attempt(call, device, "wrong_install", "The call is for another page of this install.")
  end
  return call, install
end

-- The entry of a page call's tool, or false once the page no longer has it.
local function entry_on_page(call)
  return page_entry(call.user_id, call.install_id, call.rules.page_id, call.tool)
end

local function is_void(call, claim_id)
  for _, void in ipairs(call.extra.void_claims or {}) do
    if void == claim_id then
      return true
    end
  end
  return false
end

-- Voids the current claim. Returns false, with the call failed, if that was its last attempt.
local function void_claim(call, event)
  local extra = call.extra
  note(call, event, call.install_id)
  extra.void_claims = { call.claim_id, unpack(extra.void_claims or {}) }
  extra.void_claims[REMEMBERED_VOID_CLAIMS + 1] = nil
  if extra.is_early then -- no device took it up, so it was no attempt
    call.attempt = call.attempt - 1
  end
  call.claim_id, call.lease_until, extra.progress, extra.is_early = nil, nil, nil, nil
  local attempts = call.rules.attempts or DEFAULT_ATTEMPTS
  if call.attempt < attempts then
    return true
  end
  local message = "The device stopped responding in " .. (attempts > 1 and "each of " .. attempts .. " attempts." or "its one attempt.")
  finish(call, "failed", { code = "interrupted", message = message })
  return false
end
