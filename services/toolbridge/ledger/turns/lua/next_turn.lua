#!lua flags=no-writes
-- next_turn: the seconds until one of a shard's turns needs an agent; negative if it does already.
-- Replies: null if the shard has no turns.

return each(function()
  local due = redis.call("ZRANGE", prefix .. "turns", 0, 0, "WITHSCORES")[2]
  return reply(due and due - now or "null")
end)
