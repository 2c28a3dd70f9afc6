#!lua flags=allow-oom
-- settle: running -> completed | failed | denied. The payload is the result, or empty with `failure`.
-- Replies: 0 | 1 for a repeat | the output's schema, which it must be checked against first.
-- Refuses: unknown_call, wrong_install, call_ended, not_claimed, too_large (and the call ends).
-- include: _calls

local function after_the_end(call, device, claim_id)
  local answered = call.state == "completed" or call.extra.answered
  if answered and call.claim_id == claim_id then
    return answered == "too_large" and refuse("too_large", call.extra.error.message) or 1
  end
  if (call.claim_id == claim_id or is_void(call, claim_id)) and not answered and not call.extra.late_result then
    call.extra.late_result = true
    commit(call, "late_result", device.connection)
  end
  return call_ended(call, device)
end

return each(function(device, call_id, claim_id, size, summary, failure, is_checked)
  local call, refusal = load_for_device(device, call_id)
  if not call then
    return refusal
  end
  if call.finished_at then
    return after_the_end(call, device, claim_id)
  end
  if call.claim_id ~= claim_id then
    return refuse_attempt(call, device, "not_claimed", "This claim is not the current one.")
  end

  local rules, most = call.rules, limits.max_result_bytes
  if rules.max_output_bytes and rules.max_output_bytes < most then
    most = rules.max_output_bytes
  end
  if size > most then
    local message = "The result has " .. size .. " bytes; the limit is " .. most .. "."
    call.extra.answered = "too_large"
    finish(call, "failed", { code = "too_large", message = message }, device.connection)
    return refuse("too_large", message)
  end
  if rules.checks_output and not failure and not is_checked then
    return redis.call("HGET", call.key, "output_schema")
  end

  if summary then
    call.extra.summary = summary
  end
  if failure then
    call.extra.answered = true
    finish(call, failure.code == "denied" and "denied" or "failed", failure, device.connection)
  elseif rules.mode == "notify" then
    finish(call, "completed", nil, device.connection)
  else
    call.result = payload(1)
    finish(call, "completed", nil, device.connection, payload_field("result", call.result), call.result)
  end
  return 0
end)
