#!lua flags=allow-oom
-- decide: awaiting_consent -> queued | denied. The first decision wins and binds the install.
-- allow_always comes with `arguments`, a GrantArguments of device_side.py.
-- After it, `review` releases the install's other calls that the grant covers.
-- Replies: 1 if the call was already decided, else 0. Refuses: unknown_call, wrong_install, call_ended.
-- include: _calls _consent audit/_audit

local function grant(call, install_id, consent, arguments)
  local is_for_arguments = scope_of(consent) == "arguments"
  add_grant(grant_id(call, consent, is_for_arguments and arguments.digest), {
    user_id = call.user_id,
    install_id = install_id,
    tool = call.tool,
    caller = call.rules.caller,
    consent = consent,
    granted_at = now,
    scope = scope_of(consent),
    expires_at = consent.remember_for and now + consent.remember_for,
    arguments_preview = is_for_arguments and arguments.preview or nil,
  })
end

return each(function(device, call_id, decision, reason, arguments)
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

  -- A grant covers no more than the person was shown, and no more than the install now remembers.
  local consent = decision == "allow_always" and narrowed(extra.consent, consent_in_force(call, device.install_id))
  local is_only_once = consent and scope_of(consent) == "never"
  extra.decision = decision
  local in_effect = is_only_once and "allow_once" or decision
  note(call, in_effect, device.install_id)
  audit("consent", {
    user_id = call.user_id,
    install_id = device.install_id,
    call_id = call.id,
    tool = call.tool,
    caller = call.rules.caller or "root",
    decision = in_effect,
  })
  if decision == "deny" then
    bind(call, device.install_id)
    finish(call, "denied", { code = "denied", message = reason or "The person declined." })
    return 0
  end

  if consent and not is_only_once then
    grant(call, device.install_id, consent, arguments)
  end
  extra.allowed_at = now
  release(call, device.install_id)
  return 0
end)
