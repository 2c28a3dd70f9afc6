#!lua flags=allow-oom
-- find: walks one of a shard's indexes from `before` back in time, for a bounded page.
-- Replies: {found: [[position, id]], stopped_at}, the last only if the index goes on.
-- include: installs/_users _calls

local PAGE_SIZE = 1000

local function matches(item, id)
  if item.id_suffix and id:sub(-#item.id_suffix) ~= item.id_suffix then
    return false
  end
  local status = redis.call("HGET", call_key(id), "status")
  if not (status and (item.user_id or item.state or item.tool)) then
    return status
  end
  local call = cjson.decode(status)
  return (item.user_id or call.user_id) == call.user_id
    and (item.state or call.state) == call.state
    and (item.tool or call.tool) == call.tool
end

return each(function(item)
  local from = item.before and "(" .. item.before or "+inf"
  local index =
    redis.call("ZRANGE", prefix .. item.index, from, "-inf", "BYSCORE", "REV", "LIMIT", 0, PAGE_SIZE, "WITHSCORES")
  local found, stopped_at = {}, "null"
  for i = 1, #index, 2 do
    local position = string.format("%.0f", index[i + 1])
    if matches(item, index[i]) then
      found[#found + 1] = "[" .. position .. ',"' .. index[i] .. '"]'
    end
    if #found == item.limit or i + 1 == 2 * PAGE_SIZE then
      stopped_at = position
      break
    end
  end
  return reply('{"found":' .. json_list(found) .. ',"stopped_at":' .. stopped_at .. "}")
end)
