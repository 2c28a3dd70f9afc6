#!lua flags=allow-oom
-- erase_from_conversation: drops a page of a user's messages, calls and turns and the replies to
-- them. A conversation that is about nobody else goes altogether.
-- Replies: the `stage` and `cursor` of the next page, or null after the last.
-- include: _shard _conversations _log turns/_turns _transcripts

local PAGE_SIZE = 256

local function drop_conversation(id)
  local turn = load_turn(id)
  for _, part in ipairs(PARTS) do
    redis.call("UNLINK", key_of(part, id))
  end
  written[key_of("head", id)] = nil
  redis.call("ZREM", prefix .. "conversations", id)
  redis.call("ZREM", prefix .. "conversations-to-relist", id)
  leave_queue(id, turn)
  if turn then
    redis.call("PUBLISH", "toolbridge:turn:" .. turn.reply_id, "")
  end
end

local function is_about_others(id, user_id)
  local about, bots = key_of("about", id), key_of("bots", id)
  local others = redis.call("SCARD", about)
  if redis.call("SISMEMBER", bots, user_id) == 0 then
    others = others - redis.call("SISMEMBER", about, user_id)
  end
  return others > redis.call("SCARD", bots) or others > redis.call("SINTERCARD", 2, about, bots)
end

-- Each stage takes a cursor, which is "0" at first, and returns the next one if it has more to do.

local function erase_membership(id, user_id)
  redis.call("SREM", key_of("members", id), user_id)
  redis.call("SREM", key_of("people", id), user_id)
  if has_member(redis.call("HGET", key_of("head", id), "latest") or "", "about", user_id) then
    redis.call("HDEL", key_of("head", id), "latest")
  end
  if redis.call("HGET", key_of("head", id), "titled_by") == user_id then
    redis.call("HDEL", key_of("head", id), "title", "titled_by")
  end
end

local function erase_turns(id, user_id)
  take_waiting(id, "about", user_id)
  local turn = load_turn(id)
  if turn and turn.about == user_id then
    end_turn(id, turn, "stopped")
  end
end

-- The cursor is the number of the last entry that was seen.
local function erase_entries(id, user_id, cursor)
  local log, theirs, bytes = key_of("log", id), opening(user_id), 0
  local length = redis.call("LLEN", log)
  local dropped = (last_of(id) or 0) - length
  local from = math.max(0, cursor - dropped)
  for index = from, length - 1 do
    if index - from == PAGE_SIZE or bytes > PAGE_BYTES then
      return dropped + index
    end
    local entry = redis.call("LINDEX", log, index)
    bytes = bytes + #entry
    spend(1000 + #entry)
    if entry:sub(1, #theirs) == theirs then
      local stamp = entry:match('^"seq":%d+,"at":[%d.]+', #theirs + 1)
      local erased = '{"kind":"erased",' .. (stamp or '"seq":' .. dropped + index + 1 .. ',"at":' .. now) .. "}"
      redis.call("LSET", log, index, erased)
      redis.call("HINCRBY", key_of("head", id), "log_bytes", #erased - #entry)
    end
  end
end

local function erase_records(id, user_id, cursor)
  local next_cursor, records = unpack(redis.call("HSCAN", key_of("records", id), cursor, "COUNT", PAGE_SIZE))
  for i = 1, #records, 2 do
    if has_member(records[i + 1], "about", user_id) then
      -- The record stays, empty, so that a step still on its way is not logged after all.
      redis.call("HSET", key_of("records", id), records[i], '{"revision":1e9}')
      redis.call("HDEL", key_of("open", id), records[i]:sub(3))
      forget_history(id, records[i])
    end
  end
  spend(500 * #records)
  return next_cursor ~= "0" and next_cursor
end

-- An erased line keeps its number, so that the numbers have no gap.
local function erase_lines(id, user_id, cursor)
  local lines = lines_after(id, tonumber(cursor), PAGE_SIZE)
  for i = 1, #lines, 2 do
    if has_member(lines[i], "about", user_id) then
      local position = tonumber(lines[i + 1])
      -- Put first, because a key that became empty would lose its expiry.
      put_line(id, { position = position, seq = position % LINES_PER_SEQ == 0 and position / LINES_PER_SEQ or nil })
      redis.call("ZREM", key_of("transcript", id), lines[i])
      forget_line(id, lines[i])
    end
  end
  return lines[#lines]
end

local function erase_interrupts(id, user_id, cursor)
  local next_cursor, open = unpack(redis.call("HSCAN", key_of("interrupts", id), cursor, "COUNT", PAGE_SIZE))
  for i = 1, #open, 2 do
    if has_member(open[i + 1], "user_id", user_id) then
      redis.call("HDEL", key_of("interrupts", id), open[i])
    end
  end
  return next_cursor ~= "0" and next_cursor
end

local STAGES = { erase_membership, erase_turns, erase_entries, erase_records, erase_lines, erase_interrupts }

return each(function(item)
  local id, user_id, stage, cursor = item.conversation_id, item.user_id, item.stage, item.cursor
  if not is_about_others(id, user_id) then
    drop_conversation(id)
    return reply("null")
  end
  repeat
    cursor = STAGES[stage](id, user_id, cursor)
    if not cursor then
      stage, cursor = stage + 1, "0"
    end
  until stage > #STAGES or not spend(0)
  if stage <= #STAGES then
    return reply(cjson.encode({ stage = stage, cursor = tostring(cursor) }))
  end
  -- This comes last, so that an erasure that was cut short finds the conversation again.
  if not is_member(id, user_id) then -- unless they have joined again meanwhile
    redis.call("SREM", key_of("about", id), user_id)
  end
  return reply("null")
end)
