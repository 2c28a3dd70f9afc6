#!lua flags=no-writes
-- read_declaration: the definition and consent that a tool's entry stands for.
-- Replies: {definition, consent}. Each is "" if there is none, and nil if its set has gone.
-- include: _users

return each(function(user_id, tool, entry)
  local definition = redis.call("HGET", set_key(user_id, entry:sub(1, 16)), "d:" .. tool)
  spend(2000 + #(definition or ""))
  return { definition, not asks(entry) and "" or redis.call("HGET", set_key(user_id, entry:sub(49)), "c:" .. tool) }
end)
