#!lua flags=allow-oom
-- erase_from_conversation: drops a user's messages, calls and turns and the replies to them.
-- A conversation that is about nobody else goes altogether.
-- include: _conversations turns/_turns _transcripts

local function drop_conversation(id, turn)
  for _, part in ipairs(PARTS) do
    redis.call("UNLINK", key_of(part, id))
  end
  written[id] = nil
  redis.call("ZREM", prefix .. "conversations", id)
  redis.call("ZREM", prefix .. "turns", id)
  if turn then
    redis.call("PUBLISH", "toolbridge:turn:" .. turn.reply_id, "")
  end
end

local function erase_turns(id, turn, user_id)
  for _, waiting in ipairs(redis.call("LRANGE", key_of("waiting", id), 0, -1)) do
    if cjson.decode(waiting).about == user_id then
      redis.call("LREM", key_of("waiting", id), 1, waiting)
    end
  end
  if turn and turn.about == user_id then
    end_turn(id, turn, "stopped")
  end
end

local function erase_entries(id, user_id)
  local log, theirs = key_of("log", id), opening(user_id)
  for index, entry in ipairs(redis.call("LRANGE", log, 0, -1)) do
    if entry:sub(1, #theirs) == theirs then
      local erased = '{"kind":"erased",' .. entry:match('"seq":%d+,"at":[%d.]+', #theirs) .. "}"
      redis.call("LSET", log, index - 1, erased)
      redis.call("HINCRBY", key_of("head", id), "log_bytes", #erased - #entry)
    end
  end
end

local function erase_records(id, user_id)
  local records = redis.call("HGETALL", key_of("records", id))
  for i = 1, #records, 2 do
    if cjson.decode(records[i + 1]).about == user_id then
      -- The record stays, empty, so that a step still on its way is not logged after all.
      redis.call("HSET", key_of("records", id), records[i], '{"revision":1e9}')
      redis.call("HDEL", key_of("open", id), records[i]:sub(3))
      forget_history(id, records[i])
    end
  end
end

return each(function(item)
  local id, user_id = item.conversation_id, item.user_id
  local turn, head = load_turn(id), key_of("head", id)
  for _, part in ipairs({ "members", "people", "about" }) do
    redis.call("SREM", key_of(part, id), user_id)
  end
  if #redis.call("SDIFF", key_of("about", id), key_of("bots", id)) == 0 then
    drop_conversation(id, turn)
    return reply("null")
  end
  erase_turns(id, turn, user_id)
  erase_entries(id, user_id)
  erase_records(id, user_id)
  erase_from_transcript(id, user_id)
  if cjson.decode(redis.call("HGET", head, "latest") or "{}").about == user_id then
    redis.call("HDEL", head, "latest")
  end
  return reply("null")
end)
