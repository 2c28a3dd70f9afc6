#!lua flags=allow-oom
-- decide: awaiting_consent -> queued | denied. The first decision wins and binds the install.
-- Replies: whether the call was already decided. Refuses: unknown_call, wrong_install, call_ended.
-- include: installs/_users _calls _consent

return each(function(item)
  local device = item.device
  local call, refusal = load_for_device(device, item.call_id)
  if not call then
    return refusal
  end
  if call.decision == item.decision or (not call.finished_at and call.state ~= "awaiting_consent") then
    return reply("true")
  end
  if call.finished_at then
    return call_ended(call, device)
  end

  call.decision = item.decision
  note(call, item.decision, device.install_id)
  if item.decision == "deny" then
    bind(call, device.install_id)
    finish(call, "denied", { code = "denied", message = item.reason or "The person declined." })
    return reply("false")
  end

  -- The grant covers the text that the person was shown.
  call.allowed_at = time_text(now)
  release(call, device.install_id)
  if item.decision == "allow_always" then
    local grant = {
      user_id = call.user_id,
      install_id = device.install_id,
      tool = call.tool,
      consent = call.consent,
      granted_at = now,
    }
    local field = call.consent.id .. device.install_id
    redis.call("HSET", grants_key(call.user_id), field, cjson.encode(grant))
    release_consented(open_calls_of(call.user_id), device.install_id)
  end
  return reply("false")
end)
