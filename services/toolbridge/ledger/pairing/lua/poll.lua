#!lua flags=allow-oom
-- poll: reads a request for the device that made it.
-- Replies: see Polled in requests.py; null for a wrong device code.
-- include: _requests

return each(function(user_code, device_code)
  local pairing, its_device_code, polled_at = read_request(user_code)
  if not pairing or its_device_code ~= device_code then
    return reply("null")
  end
  local key = request_key(user_code)
  redis.call("HSET", key, "polled_at", now)
  return reply(cjson.encode({
    pairing = pairing,
    has_expired = pairing.expires_at <= now,
    pause = polled_at and now - polled_at or nil,
    approved_at = redis.call("HGET", key, "approved_at") or nil,
  }))
end)
