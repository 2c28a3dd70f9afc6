#!lua flags=allow-oom
-- read_feed: reads a page of the feed's entries that hold events numbered above `after`.
-- Replies: {epoch, last, then for each entry {the number of its last event, its changes}}.

return each(function(after)
  local head = prefix .. "head"
  -- Numbers start again if Redis loses its data; the epoch tells a reader so.
  redis.call("HSETNX", head, "epoch", string.format("%d", now_us))
  local stored, bytes = redis.call("HMGET", head, "epoch", "last"), 0
  local answer = { stored[1], tonumber(stored[2] or 0) }
  while after and after < answer[2] and bytes < 48 * 1024 do
    local entries = redis.call("XRANGE", prefix .. "events", string.format("%d", after + 1), "+", "COUNT", 8)
    after = nil
    for _, entry in ipairs(entries) do
      after = tonumber(entry[1]:match("%d+"))
      answer[#answer + 1], bytes = { after, entry[2][2] }, bytes + 1000 + #entry[2][2]
    end
  end
  spend(bytes)
  return answer
end)
