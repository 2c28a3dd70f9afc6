#!lua flags=allow-oom
-- revoke: the install's open calls -> cancelled. Its connections, grants, tools and tokens go.
-- Replies: how many calls were cancelled. Refuses: unauthorized.
-- include: _users calls/_calls calls/_consent _installs

return each(function(item)
  local device = item.device
  local user_id, install_id = device.user_id, device.install_id
  local refusal = check_revoked(device)
  if refusal then
    return refusal
  end

  -- Kept for good, because an outside issuer's tokens can last any time.
  local at = string.format("%.6f", now_us / 1000000)
  redis.call("HSET", prefix .. "revoked", pair(user_id, install_id), at)
  drop_grants(user_id, install_id)
  local cancelled = 0
  for _, call in ipairs(open_calls_of(user_id)) do
    if call.install_id == install_id then
      finish(call, "cancelled", { code = "install_revoked", message = "The device was signed out." })
      cancelled = cancelled + 1
    end
  end
  for connection, install in pairs(load_user(user_id).connections) do
    if install == install_id then
      drop_connection(user_id, connection)
      if connection ~= device.connection then
        notify_revoked(connection)
      end
    end
  end
  redis.call("DEL", install_key(user_id, install_id), declarations_key(user_id, install_id))
  if redis.call("ZREM", installs_key(user_id), install_id) == 1 then
    bump_version(user_id)
  end
  return reply(cancelled)
end)
