#!lua flags=allow-oom
-- find: walks a page of a shard's open calls, its ended ones, or both, from `before` back in time.
-- It stops at the position `lowest`. Positions only come close to the times, so those are checked too.
-- Replies: {found: [[position, id]], stopped_at}, the last only if an index goes on.
-- `with_names` adds each call's user and tool, for a key's globs.
-- include: _record

local function matches(item, id)
  if item.id_suffix and id:sub(-#item.id_suffix) ~= item.id_suffix then
    return false
  elseif not (item.user_id or item.state or item.tool or item.caller or item.since_ms or item.until_ms or item.with_names) then
    return true
  end
  local call = read_call(id)
  local created_ms = call and math.floor(call.created_at * 1000 + 0.5)
  return call
    and created_ms >= (item.since_ms or created_ms)
    and created_ms < (item.until_ms or math.huge)
    and (item.user_id or call.user_id) == call.user_id
    and (item.state or call.state) == call.state
    and (item.tool or call.tool) == call.tool
    and (not item.caller or item.caller == (call.rules.caller or "root")) -- whose name is not stored
    and call
end

return each(function(item)
  local from, found, stopped_at = item.before and "(" .. item.before or "+inf", {}, 0
  for _, name in ipairs(item.indexes) do
    local index = redis.call("ZRANGE", prefix .. name, from, item.lowest or "-inf", "BYSCORE", "REV", "LIMIT", 0, item.page, "WITHSCORES")
    for i = 1, #index, 2 do
      local _, call = guarded(matches, item, index[i])
      if call then
        local names = item.with_names and "," .. cjson.encode(call.user_id) .. "," .. cjson.encode(call.tool) or ""
        found[#found + 1] = string.format('[%d,"%s"%s]', index[i + 1], index[i], names)
      end
    end
    stopped_at = math.max(stopped_at, index[2 * item.page] or 0)
    spend(1000 + 300 * #index)
  end
  return reply('{"found":' .. json_list(found) .. string.format(',"stopped_at":%d}', stopped_at))
end)
