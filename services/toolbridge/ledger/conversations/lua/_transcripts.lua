-- A conversation's transcript: the numbered frames of a dialect that replays them (mekik).
-- Its keys are parts of the conversation, and expire with it. Include `_conversations` first.
--   transcript: sorted set of lines, by position
--   transcript-state: hash of position, entry, bytes, in_turn, and "once:<name>" for what is written
--   interrupts: hash of call -> its open interrupt

-- A line's position is its frame's number times this, plus the unnumbered lines since that frame.
local LINES_PER_SEQ = 10000

local function transcript_state(id, field)
  return tonumber(redis.call("HGET", key_of("transcript-state", id), field)) or 0
end

-- `frame` is the JSON of the line's member of that name, which may be long.
local function put_line(id, line, frame)
  local stored = cjson.encode(line)
  if frame then
    stored = stored:sub(1, -2) .. ',"frame":' .. frame .. "}"
  end
  redis.call("ZADD", key_of("transcript", id), line.position, stored)
  redis.call("HINCRBY", key_of("transcript-state", id), "bytes", #stored)
  spend(3 * #stored)
end

-- Forgets what the state holds about a line that has been removed.
local function forget_line(id, stored)
  local state = key_of("transcript-state", id)
  redis.call("HINCRBY", state, "bytes", -#stored)
  if stored:find('"once":', 1, true) then
    local is_readable, line = pcall(cjson.decode, stored)
    redis.call("HDEL", state, "once:" .. (is_readable and line.once or ""))
  end
  spend(2000 + 2 * #stored)
end

-- The lines after a position, as a list of each line and then its position. Lines can be large,
-- so they are loaded one by one until the page is full.
local function lines_after(id, position, most)
  local key, found, bytes = key_of("transcript", id), {}, 0
  local rank = redis.call("ZCOUNT", key, "-inf", string.format("%.0f", position))
  while #found < 2 * most and bytes <= PAGE_BYTES do
    local at = rank + #found / 2
    local line = redis.call("ZRANGE", key, at, at, "WITHSCORES")
    if not line[1] then
      break
    end
    found[#found + 1], found[#found + 2], bytes = line[1], line[2], bytes + #line[1]
  end
  spend(500 * #found + bytes)
  return found
end
