#!lua flags=allow-oom
-- acknowledge: marks entries of an event stream as handled.
-- include: _streams

return each(function(item)
  return reply(redis.call("XACK", item.stream, GROUP, unpack(item.ids)))
end)
