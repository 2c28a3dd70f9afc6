#!lua flags=allow-oom
-- revoke: a page of the install's open calls -> cancelled. With the first page, which has no
-- `after`, its tokens, connections and tools go too, and `cause` and `caller` go on the audit trail.
-- Replies: {cancelled, at, after}; `after` is there while more calls may be open. Refuses: unauthorized.
-- include: _calls installs/_installs audit/_audit

return each(function(device, cause, caller, after, revoked_at)
  local user_id, install_id = device.user_id, device.install_id
  local refusal = not after and check_revoked(device)
  if refusal then
    return refusal
  end
  local answer = { cancelled = 0, at = revoked_at or now }
  answer.after = visit_open_calls(user_id, install_id, after or 0, function(call)
    if call.install_id == install_id and call.created_at <= answer.at then
      finish(call, "cancelled", { code = "install_revoked", message = "The device was signed out." })
      answer.cancelled = answer.cancelled + 1
    end
  end)
  if not after then
    -- Kept for good, because an outside issuer's tokens can last any time.
    redis.call("HSET", prefix .. "revoked", pair(user_id, install_id), string.format("%.6f", now_us / 1000000))
    audit("revocation", { user_id = user_id, install_id = install_id, caller = caller, decision = cause })
    forget_install(user_id, install_id, device.connection)
  end
  return reply(cjson.encode(answer))
end)
