#!lua
-- submit: nothing -> awaiting_consent | queued | failed (offline), or finds the key's call.
-- Payloads: the call's head, and its arguments. `basis` is what they were checked against.
-- Replies: 0 if that is stale | 1 for a new open call, if `is_brief` | the call, and 1 if it is new
-- | 2 if the call may need consent: submit it again with `arguments_digest`.
-- Refuses: key_reused, result_gone, too_many_calls.
-- It lacks allow-oom: a full Redis takes no new calls, and open ones still end.
-- include: _calls _consent

local open_counts = {}

local function id_in(head)
  return sub(head, 4, KIND_AT - 1)
end

local function position_at(place) -- orders the call in listings
  return string.format("%d", now_us + place)
end

local function submitted(call, is_new)
  local answer = stored_answer(call)
  answer[5] = is_new and 1 or 0
  return answer
end

local function repeat_of(id, fingerprint, install_id, watcher)
  local call = load_call(id)
  local earlier = call and keys_of(call, call) or not call and redis.call("GET", used_key(id))
  if earlier and fingerprint and earlier ~= fingerprint then
    return refuse("key_reused", "This idempotency_key was used with another tool or other arguments.")
  end
  if not call then
    return refuse("result_gone", "This idempotency_key's call has ended and is no longer kept.")
  end
  if install_id and install_id ~= call.install_id then
    return refuse("key_reused", "This idempotency_key was used with another `install_id`.")
  end
  if watcher then
    watch(call, watcher, "ending")
  end
  return submitted(call, false)
end

local is_asked_by_anyone = {} -- read once for a batch

local function may_need_consent(call, entry)
  if call.rules.catalog_consent or asks(entry) then
    return true
  elseif call.install_id then
    return false
  end
  local name = call.tool .. " " .. call.user_id
  if is_asked_by_anyone[name] == nil then
    is_asked_by_anyone[name] = anyone_asks(call.user_id, call.tool)
  end
  return is_asked_by_anyone[name]
end

-- Different users' items can be equal, because a user is named only in the head.
local function has_alike_next(call)
  return is_next_item_equal() and find(payload(4), call.user_id, KIND_AT, true)
end

local function chain_new_calls(call, room)
  local keys = {}
  chain_alike(call, function(chained, head, arguments)
    local id = id_in(head)
    local key, position = call_key(id), position_at(next_item_at)
    keys[#keys + 1] = key
    keys[#keys + 1] = has_keys(call, head) and used_key(id) or nil
    return chained < room and { id = id, key = key, head = head, position = position, arguments = arguments, next_alike = false }
  end)
  if call.next_alike and redis.call("EXISTS", unpack(keys)) > 0 then
    call.next_alike, call.count = nil, 1 -- one of them is a repeat
    give_back_items()
  end
end

return each(function(basis, install_id, timeout, watcher, is_brief, fail_if_offline, output_schema, page_id, arguments_digest)
  local head, arguments = payload(1), payload(2)
  local id = id_in(head)
  local call = unpack_call(id, call_key(id), head)
  local user_id = call.user_id
  if redis.call("EXISTS", call.key, used_key(id)) > 0 then
    return repeat_of(id, keys_of(call, call), install_id, watcher)
  end
  local current, entry = basis_for(user_id, install_id, call.tool, page_id)
  if basis ~= current then
    return 0
  end
  local open = open_key(user_id)
  local count = open_counts[open] or redis.call("ZCARD", open)
  if count >= limits.max_open_calls_per_user then
    local most = limits.max_open_calls_per_user
    return refuse("too_many_calls", "This user already has " .. most .. " open calls.")
  end

  call.install_id, call.watcher, call.arguments = install_id, watcher, arguments
  local may_ask = may_need_consent(call, entry)
  if may_ask then
    if not arguments_digest then
      return 2
    end
    call.extra.arguments_digest = arguments_digest
  end
  local usual_timeout = may_ask and limits.consent_timeout or limits.default_timeout
  call.revision, call.attempt, call.created_at = 0, 0, now
  call.deadline = now + math.floor((timeout or usual_timeout) * 1000 + 0.5) / 1000
  call.position = position_at(item_at)
  if call.rules.pickup_timeout then
    call.extra.pickup_by = now + call.rules.pickup_timeout
  end
  local consent = may_ask and consent_to_ask(call)
  if consent then
    call.extra.consent = consent
  end
  local is_offline = fail_if_offline and not is_reachable(call)
  if output_schema then
    redis.call("HSET", call.key, "output_schema", output_schema)
  end
  if is_offline then
    local failure = { code = "offline", message = "The device is offline." }
    finish(call, "failed", failure, nil, "arguments")
    return submitted(call, true)
  end
  if consent then
    mark_if_unseen(call)
  end
  if is_brief and not (output_schema or call.extra.unseen) and has_alike_next(call) then
    chain_new_calls(call, limits.max_open_calls_per_user - count)
  end
  -- Before the call is announced, so that it meets its deadline even if that fails.
  set_state(call, consent and "awaiting_consent" or "queued")
  schedule(call)
  index_as_open(call)
  open_counts[open] = count + (call.count or 1)
  commit(call, call.state, nil, "arguments")
  return is_brief and 1 or submitted(call, true)
end)
