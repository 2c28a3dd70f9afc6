#!lua flags=allow-oom
-- copy_entries: adds converted entries to a stream's draft. The payloads are their changes.
-- With `is_complete`, the draft replaces the stream.
-- Replies: the id to go on from, or "" if the stream is not in format 1, whose entries are JSON.

return each(function(key, ids, is_complete)
  local draft, first = key .. "-migrated", redis.call("XRANGE", key, "-", "+", "COUNT", 1)[1]
  if not first or first[2][2]:byte() >= 128 then
    return ""
  end
  if is_complete then
    redis.call("RENAME", draft, key)
    return ""
  end
  for number, id in ipairs(ids) do
    redis.pcall("XADD", draft, id, "changes", payload(number)) -- refused if it is there already
  end
  local last = redis.call("XREVRANGE", draft, "+", "-", "COUNT", 1)[1]
  return last and last[1] or "0-0"
end)
