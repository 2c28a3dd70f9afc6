#!lua flags=allow-oom
-- add_outcomes: adds an outcome for each key. The payloads are the calls. A full Redis takes them.
-- Replies: how many.

return each(function(stream, keys)
  for number, key in ipairs(keys) do
    redis.call("XADD", stream, "*", "key", key, "call", payload(number))
  end
  return #keys
end)
