#!lua flags=no-writes
-- status: what waits for the database, and what was lost.
-- Replies: see Backlog in buffer.py.
-- include: _buffer

return each(function()
  local records, lost, lost_at = unpack(redis.call("HMGET", totals_key(), "records", "lost", "lost_at"))
  local oldest = redis.call("XRANGE", buffer_key(), "-", "+", "COUNT", 1)[1]
  local since = oldest and tonumber(oldest[2][6]) or now
  local first_erasure = redis.call("ZRANGE", erasures_key(), 0, 0, "WITHSCORES")[2]
  since = math.min(since, first_erasure and first_erasure / 1000 or now)
  return reply(cjson.encode({
    records = tonumber(records or 0),
    erasures = redis.call("ZCARD", erasures_key()),
    age = math.max(0, now - since),
    lost = tonumber(lost or 0),
    lost_ago = lost_at and now - lost_at or nil,
  }))
end)
