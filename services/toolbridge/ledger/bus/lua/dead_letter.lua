#!lua flags=allow-oom
-- dead_letter: files a refused entry, once however often it is redelivered, and drops the oldest
-- letters when there are too many or they are too large.
-- Replies: whether the letter is new.

local MAX_LETTERS, MAX_BYTES = 10000, 64 * 1024 * 1024
local REDELIVERY_SECONDS = 600

local function size_of(fields)
  return #table.concat(fields)
end

return each(function(item)
  local stream, size_key = item.stream, prefix .. "bytes"
  if redis.call("EXISTS", prefix .. "filed:" .. item.entry) == 1 then
    return reply("false")
  end
  redis.call("XADD", stream, "*", unpack(item.fields))
  redis.call("SET", prefix .. "filed:" .. item.entry, "", "PX", ms(REDELIVERY_SECONDS))

  local length = redis.call("XLEN", stream)
  local bytes = (redis.call("GET", size_key) or 0) + size_of(item.fields)
  while length > 1 and (length > MAX_LETTERS or bytes > MAX_BYTES) do
    bytes, length = bytes - size_of(redis.call("XRANGE", stream, "-", "+", "COUNT", 1)[1][2]), length - 1
    redis.call("XTRIM", stream, "MAXLEN", length)
  end
  -- Letters that someone deletes by hand stay in the sum until the stream has emptied.
  redis.call("SET", size_key, length == 1 and size_of(item.fields) or bytes, "PX", ms(item.keep))
  redis.call("PEXPIRE", stream, ms(item.keep))
  return reply("true")
end)
