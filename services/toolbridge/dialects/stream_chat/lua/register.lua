#!lua
-- register: stores an install's `channels` and `channel_tools`, which are the two payloads.
-- They are fields of the install's own record, so they expire, and are revoked and erased, with it.
-- Replies: false if they have changed since `version` was read. Refuses: unauthorized, quota_exceeded.
-- include: installs/_installs

local BYTES_PER_INSTALL = 512

return each(function(device, version)
  local user_id, install_id = device.user_id, device.install_id
  local refusal = check_revoked(device)
  if refusal then
    return refusal
  end
  local key, bytes = install_key(user_id, install_id), BYTES_PER_INSTALL + #payload(1) + #payload(2)
  spend(10000 + bytes)
  if (redis.call("HGET", key, "channels_version") or "") ~= version then
    return reply("false")
  end
  local charge = install_charge(install_id)
  local growth = bytes - (redis.call("HGET", (timed_quota_keys(user_id)), charge) or 0)
  refusal = growth > 0 and check_quota(user_id, growth)
  if refusal then
    return refusal
  end
  add_timed_charge(user_id, charge, math.max(growth, 0), limits.install_retention, bytes)
  version = string.format("%d.%d", now_us, item_at)
  redis.call("HSET", key, "channels_version", version, "channels", payload(1), "channel_tools", payload(2))
  touch_install(user_id, install_id)
  return reply("true")
end)
