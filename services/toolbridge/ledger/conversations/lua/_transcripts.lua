-- A conversation's transcript: the numbered frames of a dialect that replays them (mekik).
-- Its keys are parts of the conversation, and expire with it. Include `conversations` first.
--   transcript: sorted set of lines, by position
--   transcript-state: hash of position, entry, bytes, in_turn, and "once:<name>" for what is written
--   interrupts: hash of call -> its open interrupt

-- A line's position is its frame's number times this, plus the unnumbered lines since that frame.
local LINES_PER_SEQ = 10000

local function transcript_state(id, field)
  return tonumber(redis.call("HGET", key_of("transcript-state", id), field)) or 0
end

local function put_line(id, line)
  local stored = cjson.encode(line)
  redis.call("ZADD", key_of("transcript", id), line.position, stored)
  redis.call("HINCRBY", key_of("transcript-state", id), "bytes", #stored)
end

local function drop_line(id, stored)
  redis.call("ZREM", key_of("transcript", id), stored)
  redis.call("HINCRBY", key_of("transcript-state", id), "bytes", -#stored)
  local once = cjson.decode(stored).once
  if once then
    redis.call("HDEL", key_of("transcript-state", id), "once:" .. once)
  end
end

-- An erased line keeps its number, so that the numbers have no gap.
local function erase_from_transcript(id, user_id)
  for _, stored in ipairs(redis.call("ZRANGE", key_of("transcript", id), 0, -1)) do
    local line = cjson.decode(stored)
    if line.about == user_id then
      drop_line(id, stored)
      put_line(id, { position = line.position, seq = line.seq })
    end
  end
  for _, stored in ipairs(redis.call("HVALS", key_of("interrupts", id))) do
    local interrupt = cjson.decode(stored)
    if interrupt.user_id == user_id then
      redis.call("HDEL", key_of("interrupts", id), interrupt.call_id)
    end
  end
end
