#!lua
-- start: stores a pending request. It is kept past its expiry, so that its device can be told.
-- Replies: false if the user code is taken.
-- include: _requests

return each(function(pairing, device_code, lifetime)
  local key = request_key(pairing.user_code)
  if redis.call("HSETNX", key, "device_code", device_code) == 0 then
    return reply(false)
  end
  pairing.state, pairing.created_at, pairing.expires_at = "pending", now, now + lifetime
  redis.call("HSET", key, "pairing", cjson.encode(pairing))
  redis.call("PEXPIRE", key, ms_text(2 * lifetime))
  return reply(true)
end)
