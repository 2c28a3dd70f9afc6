#!lua flags=allow-oom
-- settle: running -> completed | failed | denied.
-- Payloads: the call's id, the claim's, and the result, which is empty with `failure`. Its size
-- as JSON, which the limits count, is its length plus `size_offset`.
-- Replies: 0 | 1 for a repeat | the output's schema, which it must be checked against first.
-- Refuses: unknown_call, wrong_install, call_ended, not_claimed, too_large (and the call ends),
-- bad_request if fewer chunks are stored than `chunks_sent`.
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

local function chain_results(call, keeps_results, most_bytes)
  chain_alike(call, function(_, id, claim_id, result)
    local one, holder = read_alike(call, id, claim_id, keeps_results and result)
    return holder == claim_id and #result <= most_bytes and one
  end)
end

return each(function(device, size_offset, summary, failure, is_checked, chunks_sent)
  local claim_id, result, call, refusal = payload(2), payload(3), load_for_device(device, payload(1))
  if not call then
    return refusal
  end
  if call.finished_at then
    return after_the_end(call, device, claim_id)
  end
  if call.claim_id ~= claim_id then
    return refuse_attempt(call, device, "not_claimed", "This claim is not the current one.")
  end
  if chunks_sent and chunks_sent > chunk_count(call) then
    return refuse("bad_request", "The result follows " .. chunks_sent .. " chunks, but " .. chunk_count(call) .. " are stored.")
  end

  local rules, size, most = call.rules, #result + size_offset, limits.max_result_bytes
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

  local keeps_result = not failure and rules.mode ~= "notify"
  call.result = keeps_result and result
  if is_next_item_equal() then
    chain_results(call, keeps_result, most - size_offset)
  end
  if summary then
    call.extra.summary = summary
  end
  if failure then
    call.extra.answered = true
    finish(call, failure.code == "denied" and "denied" or "failed", failure, device.connection)
  else
    finish(call, "completed", nil, device.connection, keeps_result and "result")
  end
  return 0
end)
