#!lua flags=no-writes
-- read_call: a call in format 1.
-- Replies: {status, arguments, result}, or {} if it has been converted or has gone.
-- include: calls/_record

return each(function(id)
  if redis.call("HEXISTS", call_key(id), "head") == 1 then
    return {}
  end
  local stored = redis.call("HMGET", call_key(id), "status", "arguments", "result")
  spend(2000 + #(stored[2] or "") + #(stored[3] or ""))
  return stored[1] and stored or {}
end)
