-- The key `bytes` holds the size of all dead letters. Letters that someone deletes by hand stay
-- in that sum until the stream has emptied.

-- Takes a letter that has left the stream out of the sum. Returns whether any budget is left.
local function discount(letter)
  local size = size_of(letter[2])
  if redis.call("EXISTS", prefix .. "bytes") == 1 then
    redis.call("DECRBY", prefix .. "bytes", size)
  end
  return spend(4 * COMMAND_COST + size)
end

-- Drops the oldest letter if its id is at most `newest`. Returns whether it may be called again.
local function drop_oldest(stream, newest)
  local letter = redis.call("XRANGE", stream, "-", newest, "COUNT", 1)[1]
  if not letter then
    return false
  end
  redis.call("XTRIM", stream, "MAXLEN", redis.call("XLEN", stream) - 1)
  return discount(letter)
end

local function is_over_limits(stream)
  local length, bytes = redis.call("XLEN", stream), tonumber(redis.call("GET", prefix .. "bytes") or 0)
  return length > 10000 or (length > 1 and bytes > 64 * 1024 * 1024)
end
