#!lua flags=allow-oom
-- tidy: drops the connections of dead processes, and index entries of calls no longer kept.
-- Replies: whether there is more to do.
-- include: installs/_installs _record

local PAGE_SIZE = 256

return each(function()
  local dead = redis.call("ZRANGE", prefix .. "processes", "-inf", ms(now), "BYSCORE", "LIMIT", 0, 1)[1]
  if dead then
    for _, connection in ipairs(redis.call("HRANDFIELD", process_key(dead), PAGE_SIZE)) do
      guarded(disconnect, connection)
      if not spend(0) then
        break
      end
    end
    if redis.call("EXISTS", process_key(dead)) == 0 then
      redis.call("ZREM", prefix .. "processes", dead)
    end
  end

  local cutoff, dropped = now_us - limits.call_retention * 1000000, 0
  for _, id in ipairs(redis.call("ZRANGE", prefix .. "ended", "-inf", cutoff, "BYSCORE", "LIMIT", 0, PAGE_SIZE)) do
    if redis.call("EXISTS", call_key(id)) == 0 then
      dropped = dropped + redis.call("ZREM", prefix .. "ended", id)
    end
  end
  spend(2000 * dropped)
  return reply(tostring(dead ~= nil or dropped > PAGE_SIZE / 2))
end)
