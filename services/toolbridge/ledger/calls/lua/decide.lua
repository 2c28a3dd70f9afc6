#!lua flags=allow-oom
-- decide: awaiting_consent -> queued | denied. The first decision wins and binds the install.
-- After allow_always, `review` releases the install's other calls that the grant covers.
-- Replies: 1 if the call was already decided, else 0. Refuses: unknown_call, wrong_install, call_ended.
-- include: _calls _consent

return each(function(device, call_id, decision, reason)
  local call, refusal = load_for_page(device, call_id)
  if not call then
    return refusal
  end
  local extra = call.extra
  if extra.decision == decision or (not call.finished_at and call.state ~= "awaiting_consent") then
    return 1
  end
  if call.finished_at then
    return call_ended(call, device)
  end

  extra.decision = decision
  note(call, decision, device.install_id)
  if decision == "deny" then
    bind(call, device.install_id)
    finish(call, "denied", { code = "denied", message = reason or "The person declined." })
    return 0
  end

  -- The grant covers the text that the person was shown.
  if decision == "allow_always" then
    local grant = {
      user_id = call.user_id,
      install_id = device.install_id,
      tool = call.tool,
      consent = extra.consent,
      granted_at = now,
    }
    redis.call("HSET", grants_key(call.user_id), extra.consent.id .. device.install_id, cjson.encode(grant))
  end
  extra.allowed_at = now
  release(call, device.install_id)
  return 0
end)
