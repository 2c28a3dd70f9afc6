#!lua flags=allow-oom
-- clock: Redis's time, in seconds to the microsecond. It is not `no-writes`, so a server that takes
-- no writes refuses it, and `/readyz` fails.

return each(function()
  return reply(string.format("%.6f", now_us / 1000000))
end)
