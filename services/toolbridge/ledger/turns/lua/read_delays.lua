#!lua flags=no-writes
-- read_delays: how long the first turn in each of the shard's most recent queues has waited.
-- Replies: queue -> seconds.
-- include: _queues

local MOST_QUEUES = 100

return each(function()
  local delays = {}
  for _, queue in ipairs({ "turns", unpack(redis.call("ZRANGE", prefix .. "turn-queues", -MOST_QUEUES, -1)) }) do
    delays[queue] = math.max(0, 0 - (seconds_until_due(prefix, { queue }) or 0))
  end
  return reply(cjson.encode(delays))
end)
