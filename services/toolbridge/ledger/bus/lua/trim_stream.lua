#!lua flags=allow-oom
-- trim_stream: drops entries older than `keep` seconds that every consumer group has handled.
-- Another program's group holds entries for as long as idempotency keys last, in case it is
-- abandoned. With `is_ours`, toolbridge's own group must exist, and holds them for good.
-- Replies: {length, is_done}. Unless it is done, more can be dropped at once.
-- include: _streams

local MOST_AT_ONCE = 5000

local function is_before(id, other)
  if time_of(id) ~= time_of(other) then
    return time_of(id) < time_of(other)
  end
  return tonumber(id:match("%d+$")) < tonumber(other:match("%d+$"))
end

-- No entry that the group still needs has a lower id.
local function first_needed(stream, group)
  local time, number = group["last-delivered-id"]:match("(%d+)-(%d+)")
  -- Lua's numbers cannot hold a longer one. The entry that has it then stays until the next.
  local next_number = #number < 15 and string.format("%.0f", number + 1) or number
  return oldest_pending(stream, group) or time .. "-" .. next_number
end

return each(function(stream, keep, is_ours)
  local groups, is_done = groups_of(stream), true
  if groups[GROUP] or not is_ours then
    local floor, abandoned = not is_ours and id_at(now - keep), id_at(now - limits.key_retention)
    for name, group in pairs(groups) do
      local needed = first_needed(stream, group)
      if not (is_ours and name == GROUP) and is_before(needed, abandoned) then
        needed = abandoned
      end
      if not floor or is_before(needed, floor) then
        floor = needed
      end
    end
    -- Only a rough trim takes a limit. It drops whole nodes, so it may stop somewhat short of it.
    local dropped = redis.call("XTRIM", stream, "MINID", "~", floor, "LIMIT", MOST_AT_ONCE)
    spend(100 * dropped)
    is_done = dropped < MOST_AT_ONCE / 2
    if is_done then
      redis.call("XTRIM", stream, "MINID", floor)
    end
  end
  return reply(cjson.encode({ length = redis.call("XLEN", stream), is_done = is_done }))
end)
