#!lua flags=allow-oom
-- read_activity: every process's counts for the latest steps of time, oldest first.
-- Replies: [now, when counting began, then [start, counts] for each step]. The first two are in ms.

return each(function(step_seconds, steps)
  -- A Redis that has lost its data counts from now.
  redis.call("HSETNX", prefix .. "head", "counted_from", ms_text(now))
  local answer = { ms_text(now), redis.call("HGET", prefix .. "head", "counted_from") }
  for ago = steps - 1, 0, -1 do
    local start = (math.floor(now / step_seconds) - ago) * step_seconds
    answer[#answer + 1] = { start, redis.call("HVALS", string.format("%sactivity:%d", prefix, start)) }
  end
  spend(1000 * steps)
  return answer
end)
