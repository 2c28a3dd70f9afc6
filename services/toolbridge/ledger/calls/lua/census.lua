#!lua flags=no-writes
-- census: counts a shard's open calls and online installs.
-- Replies: {online_installs, oldest_open_age, and a count per open state}.

return each(function()
  local census = { online_installs = redis.call("SCARD", prefix .. "online") }
  local oldest = redis.call("ZRANGE", prefix .. "open", 0, 0, "WITHSCORES")[2]
  census.oldest_open_age = oldest and math.max(0, now_us - oldest) / 1000000
  local counts = redis.call("HGETALL", prefix .. "state-counts")
  for i = 1, #counts, 2 do
    census[counts[i]] = tonumber(counts[i + 1])
  end
  return reply(cjson.encode(census))
end)
