#!lua flags=allow-oom
-- acknowledge: marks entries of an event stream as handled.
-- include: _streams

return each(function(stream, ids)
  spend(100 * #ids)
  return reply(redis.call("XACK", stream, GROUP, unpack(ids)))
end)
