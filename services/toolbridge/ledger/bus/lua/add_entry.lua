#!lua flags=allow-oom
-- add_entry: XADD that a full Redis still takes, for what helps calls to end.
-- Replies: the entry's id.

return each(function(item)
  return reply('"' .. redis.call("XADD", item.stream, "*", unpack(item.fields)) .. '"')
end)
