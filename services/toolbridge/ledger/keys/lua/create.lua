#!lua
-- create: stores a key, and drops some that have lapsed. Payload: the key.
-- Replies: null. Refuses: key_reused, too_large.
-- include: _keys

return each(function(id, expires_at, most, caller)
  for _, lapsed in ipairs(redis.call("ZRANGE", expiries_key(), "-inf", now, "BYSCORE", "LIMIT", 0, 100)) do
    redis.call("HDEL", keys_key(), lapsed)
    redis.call("ZREM", expiries_key(), lapsed)
  end
  if redis.call("HEXISTS", keys_key(), id) == 1 then
    local advice = "If you never saw its secret, delete it and make another."
    return refuse("key_reused", "This request has already made the key " .. id .. ". " .. advice)
  end
  if redis.call("HLEN", keys_key()) >= most then
    return refuse("too_large", "There are " .. most .. " keys already. Delete one first.")
  end
  redis.call("HSET", keys_key(), id, payload(1))
  if expires_at then
    redis.call("ZADD", expiries_key(), expires_at, id)
  end
  note_change(id)
  audit_key(payload(1), "created", caller)
  return reply("null")
end)
