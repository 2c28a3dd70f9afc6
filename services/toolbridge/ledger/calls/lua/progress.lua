#!lua flags=allow-oom
-- progress: running -> running, with the lease renewed.
-- Replies: the lease in ms. Refuses: unknown_call, wrong_install, call_ended, not_claimed.
-- include: _calls

return each(function(device, call_id, claim_id, message, fraction)
  local call, refusal = load_for_device(device, call_id)
  if not call then
    return refusal
  end
  if call.finished_at then
    return call_ended(call, device)
  end
  if call.claim_id ~= claim_id then
    return refuse_attempt(call, device, "not_claimed", "This claim is not the current one.")
  end

  -- The sweeper finds the later time when it looks, so `due` is left alone.
  local lease = call.rules.lease or limits.default_lease
  call.lease_until, call.extra.is_early = math.max(call.lease_until, now + lease), nil
  if message or fraction then
    call.extra.progress = { message = message, fraction = fraction }
    commit(call, "progress", device.connection)
  else
    store(call)
  end
  return ms(lease)
end)
