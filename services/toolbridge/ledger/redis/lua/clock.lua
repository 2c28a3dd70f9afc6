#!lua flags=no-writes
-- clock: Redis's time, in seconds to the microsecond.

return each(function()
  return reply(string.format("%.6f", now_us / 1000000))
end)
