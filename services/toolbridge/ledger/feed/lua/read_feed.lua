#!lua flags=allow-oom
-- read_feed: reads the feed's entries that hold events numbered above `after`.
-- Replies: {epoch, last, entries: [[number of the last event, changes]]}.

return each(function(item)
  local head = prefix .. "head"
  -- Numbers start again if Redis loses its data; the epoch tells a reader so.
  redis.call("HSETNX", head, "epoch", string.format("%.0f", now_us))
  local stored, entries = redis.call("HMGET", head, "epoch", "last"), {}
  if item.after then
    for _, entry in ipairs(redis.call("XRANGE", prefix .. "events", item.after + 1, "+", "COUNT", 100)) do
      entries[#entries + 1] = "[" .. entry[1]:match("%d+") .. "," .. entry[2][2] .. "]"
    end
  end
  return reply('{"epoch":"' .. stored[1] .. '","last":' .. (stored[2] or 0) .. ',"entries":' .. json_list(entries) .. "}")
end)
