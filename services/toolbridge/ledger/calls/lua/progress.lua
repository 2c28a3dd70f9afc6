#!lua flags=allow-oom
-- progress: running -> running, with the lease renewed.
-- Replies: the lease in ms. Refuses: unknown_call, wrong_install, call_ended, not_claimed.
-- include: installs/_users _calls

return each(function(item)
  local call, refusal = load_for_device(item.device, item.call_id)
  if not call then
    return refusal
  end
  if call.finished_at then
    return call_ended(call, item.device)
  end
  if call.claim_id ~= item.claim_id then
    return refuse_attempt(call, item.device, "not_claimed", "This claim is not the current one.")
  end

  -- The sweeper finds the later time when it looks, so `due` is left alone.
  local lease = call.lease or limits.default_lease
  call.lease_until = time_text(math.max(call.lease_until, now + lease))
  if item.message or item.fraction then
    call.progress = { message = item.message, fraction = item.fraction }
    commit(call, "progress", item.device.connection)
  else
    store(call)
  end
  return reply(ms(lease))
end)
