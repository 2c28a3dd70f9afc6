#!lua flags=allow-oom
-- claim: queued -> running, or queued -> awaiting_consent if the install may not run it unasked.
-- Replies: the lease in ms.
-- Refuses: unknown_call, wrong_install, call_ended, not_claimed, already_claimed, consent_required.
-- include: installs/_users _calls _consent

local function lease_of(call, item)
  return item.holds and call.deadline - now or call.lease or limits.default_lease
end

return each(function(item)
  local device = item.device
  local call, refusal = load_for_device(device, item.call_id)
  if not call then
    return refusal
  end
  if call.finished_at then
    return call_ended(call, device)
  end
  if call.void_claims and call.void_claims[item.claim_id] then
    return refuse_attempt(call, device, "not_claimed", "This claim has lapsed or was replaced.")
  end

  if call.state == "running" then
    if call.claim_id == item.claim_id then
      call.lease_until = time_text(now + lease_of(call, item))
      store(call)
      return reply(ms_text(lease_of(call, item)))
    end
    if not (call.idempotent and item.replaces == call.claim_id) then
      return refuse("already_claimed", "Another connection has claimed the call.")
    end
    if not void_claim(call, "claim_replaced") then
      return call_ended(call, device)
    end
  elseif not item.asks_person then
    local missing = missing_consent(call, device.install_id)
    if missing or call.state == "awaiting_consent" then
      if call.state == "queued" and consent_to_ask(call) then
        ask_for(call, missing)
      end
      return refuse_attempt(call, device, "consent_required", "The person has not allowed this call.")
    end
  end

  bind(call, device.install_id)
  set_state(call, "running")
  call.claim_id, call.attempt, call.may_have_run = item.claim_id, (call.attempt or 0) + 1, true
  call.started_at, call.pickup_by = call.started_at or time_text(now), nil
  call.lease_until = time_text(now + lease_of(call, item))
  if item.dialect_statuses or call.dialect_statuses then
    call.dialect_statuses = item.dialect_statuses
    call.dialect_status = item.dialect_statuses and item.dialect_statuses.running
  end
  commit(call, "running", device.connection)
  if call.idempotent then
    schedule(call)
  end
  return reply(ms_text(lease_of(call, item)))
end)
