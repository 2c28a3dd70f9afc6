-- The bus's streams have no hash tag. Their scripts run under the stream's whole name as the tag,
-- which hashes to the same slot.
--
-- Redis cannot limit a read in bytes, or tell an entry's size without handing it over. So a script
-- reads one entry at a time while its budget lasts, and none if it needs only ids.

local GROUP, CONSUMER = "toolbridge", "backend"
local COMMAND_COST = 1000

local function as_table(flat)
  local fields = {}
  for i = 1, #flat, 2 do
    fields[flat[i]] = flat[i + 1]
  end
  return fields
end

local function size_of(fields)
  local size = 0
  for i = 1, #fields do
    size = size + #fields[i]
  end
  return size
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

local function oldest_pending(stream, group)
  return group.pending > 0 and redis.call("XPENDING", stream, group.name)[2] or nil
end

local function time_of(entry_id)
  return tonumber(entry_id:match("%d+")) / 1000
end

local function id_at(seconds)
  return string.format("%.0f-0", math.max(0, seconds * 1000))
end
