#!lua flags=allow-oom
-- trim_stream: drops entries older than `keep` seconds that every consumer group has handled.
-- Another program's group holds entries for as long as idempotency keys last, in case it is
-- abandoned. With `is_ours`, toolbridge's own group must exist, and holds them for good.
-- include: _streams

local function is_before(id, other)
  if time_of(id) ~= time_of(other) then
    return time_of(id) < time_of(other)
  end
  return tonumber(id:match("%d+$")) < tonumber(other:match("%d+$"))
end

local function id_at(seconds)
  return string.format("%.0f-0", math.max(0, seconds * 1000))
end

return each(function(item)
  local groups = groups_of(item.stream)
  if item.is_ours and not groups[GROUP] then
    return reply(0)
  end
  local floor, abandoned = id_at(now - item.keep), id_at(now - limits.key_retention)
  for name, group in pairs(groups) do
    local needed = oldest_unhandled(item.stream, group)
    if needed and not (item.is_ours and name == GROUP) and is_before(needed, abandoned) then
      needed = abandoned
    end
    if needed and is_before(needed, floor) then
      floor = needed
    end
  end
  return reply(redis.call("XTRIM", item.stream, "MINID", floor))
end)
