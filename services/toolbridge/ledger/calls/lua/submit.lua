#!lua
-- submit: nothing -> awaiting_consent | queued | failed (offline), or finds the key's call.
-- Replies: {call, created} | {created}, for a new open call if `is_brief` | {stale}.
-- Refuses: key_reused, result_gone, too_many_calls.
-- This script alone lacks allow-oom: a full Redis takes no new calls, and open ones still end.
-- include: installs/_users _calls _consent

local function submitted(call, created)
  local answer = reply('{"created":', created, ',"call":', agent_pieces(call))
  answer[#answer + 1] = "}"
  return answer
end

local function repeat_of(item)
  local call = load_call(item.call.id)
  local fingerprint = call and call.fingerprint or redis.call("GET", used_key(item.call.id))
  if fingerprint ~= item.call.fingerprint then
    return refuse("key_reused", "This idempotency_key was used with another tool or other arguments.")
  end
  if not call then
    return refuse("result_gone", "This idempotency_key's call has ended and is no longer kept.")
  end
  if item.watcher and not call.finished_at then
    call.watchers = call.watchers or {}
    call.watchers[item.watcher] = call.watchers[item.watcher] or "ending"
    store(call)
  end
  return submitted(call, "false")
end

return each(function(item)
  local call = item.call
  if redis.call("EXISTS", call_key(call.id), used_key(call.id)) > 0 then
    return repeat_of(item)
  end
  if item.version ~= (load_user(call.user_id).version or "") then
    return reply('{"stale":true}')
  end
  if redis.call("SCARD", open_key(call.user_id)) >= limits.max_open_calls_per_user then
    local most = limits.max_open_calls_per_user
    return refuse("too_many_calls", "This user already has " .. most .. " open calls.")
  end

  call.revision, call.created_at, call.deadline = 0, time_text(now), time_text(now + item.timeout)
  call.position = string.format("%.0f", now_us + item_at) -- orders the call in listings
  call.pickup_by = call.pickup_timeout and time_text(now + call.pickup_timeout)
  call.watchers = item.watcher and { [item.watcher] = "ending" }
  call.consent = item.may_need_consent and consent_to_ask(call) or nil
  arguments[call.id] = item.arguments
  if item.output_schema then
    redis.call("HSET", call_key(call.id), "output_schema", item.output_schema)
  end

  if item.fail_if_offline and not is_reachable(call) then
    local failure = { code = "offline", message = "The device is offline." }
    finish(call, "failed", failure, nil, "arguments", item.arguments)
  else
    set_state(call, call.consent and "awaiting_consent" or "queued")
    commit(call, call.state, nil, "arguments", item.arguments)
    schedule(call)
    redis.call("SADD", open_key(call.user_id), call.id)
    redis.call("ZADD", prefix .. "open", call.position, call.id)
    if item.is_brief then
      return reply('{"created":true}')
    end
  end
  return submitted(call, "true")
end)
