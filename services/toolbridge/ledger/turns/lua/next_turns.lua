#!lua flags=no-writes
-- next_turns: for each shard's key prefix, the seconds until a turn in one of `queues` needs an agent.
-- Replies: a list of those, negative if a turn does already, and null for a shard without turns.
-- include: _queues

return each(function(prefixes, queues)
  local seconds = {}
  for i, its_prefix in ipairs(prefixes) do
    seconds[i] = seconds_until_due(its_prefix, queues) or "null"
  end
  return reply(json_list(seconds))
end)
