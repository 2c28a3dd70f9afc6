#!lua
-- regenerate: queues a new turn for the last message of a person, once for each `id`. What answered
-- that message leaves the history: replies, follow-ups, and their calls.
-- Replies: Posted. Refuses: not_found, bad_request, and for a `user_id`: not_member, forbidden.
-- include: conversations/_shard conversations/_conversations conversations/_log _turns

local PAGE_SIZE = 100

-- The last message's name and record, and the stored records that follow it, by name.
local function find_last_message(id)
  local order, later = key_of("order", id), {}
  for last = redis.call("LLEN", order) - 1, 0, -PAGE_SIZE do
    local names = redis.call("LRANGE", order, math.max(0, last - PAGE_SIZE + 1), last)
    local records = redis.call("HMGET", key_of("records", id), unpack(names))
    spend(1000 * #names)
    for i = #names, 1, -1 do
      local record = names[i]:sub(1, 2) == "m:" and records[i] and cjson.decode(records[i])
      if record and record.user_id then
        return names[i], record, later
      end
      later[names[i]] = records[i] or nil
    end
  end
end

local function forget_answers(id, message_id, later)
  local anchors = {}
  for name, stored in pairs(later) do
    local record = name:sub(1, 2) == "r:" and has_member(stored, "answers", message_id) and cjson.decode(stored)
    if record then
      anchors[record.anchor or 0] = true
    end
    if record and not record.is_replaced then
      record.is_replaced = true
      save_record(id, name, record)
      forget_history(id, name)
      forget_history(id, "m:" .. name:sub(3))
    end
  end
  for name, stored in pairs(later) do
    if name:sub(1, 2) == "c:" and anchors[tonumber(stored:match('"anchor":(%d+)')) or -1] then
      forget_history(id, name)
    end
  end
end

return each(function(item)
  local id = item.conversation_id
  if not last_of(id) then
    return not_found()
  elseif item.user_id and not is_member(id, item.user_id) then
    return not_member()
  end
  local earlier = load_record(id, "g:" .. item.id)
  if earlier then
    return reply(cjson.encode({ seq = earlier.seq or 0, reply_id = earlier.reply_id, duplicate = true }))
  elseif load_turn(id) then
    return refuse("bad_request", "A turn is under way. Stop it, or wait for its end.")
  end
  local name, message, later = find_last_message(id)
  if not name or redis.call("HEXISTS", key_of("history", id), name) == 0 then
    return refuse("bad_request", "The conversation has no message to answer.")
  elseif item.user_id and item.user_id ~= message.user_id then
    return refuse("forbidden", "A device can regenerate only the reply to its own user's message.")
  end

  forget_answers(id, name:sub(3), later)
  local turn = new_turn(message, name:sub(3), message.seq, item.reply_id)
  turn.replaces, message.reply_id = message.reply_id, item.reply_id
  save_record(id, name, message)
  save_record(id, "g:" .. item.id, { about = message.about, seq = message.seq, reply_id = item.reply_id })
  queue_turn(id, turn)
  return reply(cjson.encode({ seq = message.seq, reply_id = item.reply_id }))
end)
