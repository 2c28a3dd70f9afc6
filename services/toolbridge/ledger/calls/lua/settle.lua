#!lua flags=allow-oom
-- settle: running -> completed | failed | denied.
-- Replies: {} | {duplicate} | {output_schema}, which asks for the output to be checked first.
-- Refuses: unknown_call, wrong_install, call_ended, not_claimed, too_large (and the call ends).
-- include: installs/_users _calls

local function after_the_end(call, item)
  if call.answered and call.claim_id == item.claim_id then
    if call.answered == "too_large" then
      return refuse("too_large", call.error.message)
    end
    return reply('{"duplicate":true}')
  end
  local did_claim = call.claim_id == item.claim_id or (call.void_claims or {})[item.claim_id]
  if did_claim and not call.answered and not call.late_result then
    call.late_result = true
    commit(call, "late_result", item.device.connection)
  end
  return call_ended(call, item.device)
end

return each(function(item)
  local device = item.device
  local call, refusal = load_for_device(device, item.call_id)
  if not call then
    return refusal
  end
  if call.finished_at then
    return after_the_end(call, item)
  end
  if call.claim_id ~= item.claim_id then
    return refuse_attempt(call, device, "not_claimed", "This claim is not the current one.")
  end

  local most = math.min(call.max_output_bytes or math.huge, limits.max_result_bytes)
  if item.size > most then
    local message = "The result has " .. item.size .. " bytes; the limit is " .. most .. "."
    call.answered = "too_large"
    finish(call, "failed", { code = "too_large", message = message }, device.connection)
    return refuse("too_large", message)
  end
  if call.checks_output and not item.error and not item.checked then
    return reply(cjson.encode({ output_schema = redis.call("HGET", call_key(call.id), "output_schema") }))
  end

  call.answered, call.summary = true, item.summary
  if item.error then
    finish(call, item.error.code == "denied" and "denied" or "failed", item.error, device.connection)
  elseif call.mode == "notify" then
    finish(call, "completed", nil, device.connection)
  else
    results[call.id] = item.result
    finish(call, "completed", nil, device.connection, "result", item.result)
  end
  return reply("{}")
end)
