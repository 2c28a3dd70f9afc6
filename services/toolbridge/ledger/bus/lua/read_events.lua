#!lua flags=allow-oom
-- read_events: gives an event stream's reader up to `most` entries, and shows that it is alive.
-- They are new entries if `is_new`, else the pending ones after the id `after`.
-- Replies: {entries, the first two ids after `after` that were pending before this read}.
-- Refuses: unavailable, if the key is no stream or the group is gone.
-- include: _streams

local ALIVE_MS = "5000"

return each(function(stream, after, is_new, most)
  if not is_new and redis.pcall("XPENDING", stream, GROUP).err then
    -- At 0, so that what was published before any backend ran is handled too.
    redis.pcall("XGROUP", "CREATE", stream, GROUP, "0", "MKSTREAM")
  end
  local pending = redis.pcall("XPENDING", stream, GROUP, "(" .. after, "+", "2", CONSUMER)
  if pending.err then
    return refuse("unavailable", stream .. " cannot be read: " .. pending.err)
  end
  for i = 1, #pending do
    pending[i] = pending[i][1]
  end
  redis.call("SET", prefix .. "is-read", "", "PX", ALIVE_MS)

  local entries = {}
  for count = 1, most do
    local from = is_new and ">" or after
    local read = redis.call("XREADGROUP", "GROUP", GROUP, CONSUMER, "COUNT", "1", "STREAMS", stream, from)
    local entry = read and read[1][2][1]
    if not entry then
      break
    end
    entries[count], after = entry, entry[1]
    if not spend(COMMAND_COST + size_of(entry[2] or {})) then
      break
    end
  end
  return { entries, pending }
end)
