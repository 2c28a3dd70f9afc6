-- The bus's streams have no hash tag. Their scripts run under the stream's whole name as the tag,
-- which hashes to the same slot.

local GROUP = "toolbridge"

local function as_table(flat)
  local fields = {}
  for i = 1, #flat, 2 do
    fields[flat[i]] = flat[i + 1]
  end
  return fields
end

local function groups_of(stream)
  local groups = {}
  if redis.call("TYPE", stream).ok == "stream" then
    for _, flat in ipairs(redis.call("XINFO", "GROUPS", stream)) do
      local group = as_table(flat)
      groups[group.name] = group
    end
  end
  return groups
end

-- The id of the oldest entry that a group has not acknowledged, or nil.
local function oldest_unhandled(stream, group)
  if group.pending > 0 then
    return redis.call("XPENDING", stream, group.name)[2]
  end
  local unread = redis.call("XRANGE", stream, "(" .. group["last-delivered-id"], "+", "COUNT", 1)[1]
  return unread and unread[1]
end

local function time_of(entry_id)
  return tonumber(entry_id:match("%d+")) / 1000
end
