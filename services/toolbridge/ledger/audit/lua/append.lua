#!lua flags=allow-oom
-- append: adds records to the buffer, or counts them as lost if it is full. Payload: the rows.
-- Replies: whether they were added.
-- include: _buffer

local ALWAYS_ROOM_FOR = 256 * 1024

-- A buffer that filled Redis would stop new calls.
local function tenth_of_redis()
  local info = redis.pcall("INFO", "memory")
  local most = type(info) == "string" and tonumber(info:match("\nmaxmemory:(%d+)")) or 0
  return most > 0 and most / 10 or math.huge
end

return each(function(count, most_bytes)
  local bytes = tonumber(redis.call("HGET", totals_key(), "bytes") or 0)
  spend(#payload(1))
  if bytes >= most_bytes or bytes > ALWAYS_ROOM_FOR and bytes >= tenth_of_redis() then
    count_as_lost(count)
    return reply(false)
  end
  add_entry(payload(1), count, now)
  return reply(true)
end)
