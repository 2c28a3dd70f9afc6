#!lua flags=allow-oom
-- trim_dead_letters: drops the letters that are older than `keep` seconds, or past the limits.
-- Replies: whether it is done.
-- include: _streams _dead_letters

return each(function(stream, keep)
  -- The first release had the stream expire, which would take its readers' groups with it.
  redis.call("PERSIST", stream)
  local expired = id_at(now - keep)
  repeat until not drop_oldest(stream, is_over_limits(stream) and "+" or expired)
  return reply(spend(0))
end)
