#!lua flags=no-writes
-- next_turns: for each shard's key prefix, the seconds until one of its turns needs an agent.
-- Replies: a list of those, negative if a turn does already, and null for a shard without turns.

return each(function(prefixes)
  local seconds = {}
  for i, its_prefix in ipairs(prefixes) do
    local due = redis.call("ZRANGE", its_prefix .. "turns", 0, 0, "WITHSCORES")[2]
    seconds[i] = due and due - now or "null"
  end
  spend(1000 * #prefixes)
  return reply(json_list(seconds))
end)
