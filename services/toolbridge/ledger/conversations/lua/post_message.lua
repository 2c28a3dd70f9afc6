#!lua
-- post_message: adds a person's message and queues its turn, or adds a reply made elsewhere.
-- The payloads are the text and the context as JSON, the second perhaps empty. With `if_stored`, only a repeat is answered.
-- Replies: StoredMessage (records.py), or null if `if_stored` found nothing.
-- Refuses: not_member, key_reused.
-- include: _shard _conversations _log turns/_turns

local function posted(record, duplicate, bytes, conversation_bytes)
  local answer = { seq = record.seq or 0, reply_id = record.reply_id, install_id = record.install_id }
  answer.duplicate, answer.bytes, answer.conversation_bytes = duplicate, bytes, conversation_bytes
  answer.updated = bytes and string.format("%d", now_us + item_at)
  return reply(cjson.encode(answer))
end

-- About how much of Redis's memory a new message takes, and its whole conversation.
-- The log and the history each have a copy, and so has a transcript. The allocator rounds each up.
local function memory_of(id, item, seq, entry_bytes)
  local sizes = redis.call("HMGET", key_of("head", id), "log_bytes", "history_bytes")
  local transcript = redis.call("HGET", key_of("transcript-state", id), "bytes")
  local for_keys = 1800 + 12 * #id + 6 * #item.user_id
  local for_records = 600 + 3 * (#item.id + #item.user_id + #(item.install_id or ""))
  local message = 1.125 * (entry_bytes * (transcript and 3 or 2) + #payload(2)) + for_records + (seq == 1 and for_keys or 0)
  local copies = sizes[1] + sizes[2] + (transcript and transcript + entry_bytes or 0)
  local whole = 1.125 * copies + for_records * redis.call("LLEN", key_of("order", id)) + for_keys
  return math.ceil(message), math.ceil(whole)
end

local function post_reply(id, item, message)
  touch(id)
  redis.call("SADD", key_of("bots", id), item.user_id)
  redis.call("SREM", key_of("people", id), item.user_id)
  local seen = see_reply(id, item.id)
  local earlier = load_record(id, "m:" .. item.id)
  -- A turn's own reply comes back from a chat service that it was written to.
  if earlier or seen.is_turn then
    return posted(earlier or {}, true)
  end
  seen.answers = item.answers
  save_record(id, "r:" .. item.id, seen)
  message.role, message.reply_to = "assistant", item.answers
  local answered = item.answers and load_record(id, "m:" .. item.answers)
  local record = { about = (answered or seen).about }
  add_message(id, message, payload(1), record)
  return posted(record, false)
end

local function name_conversation(id, item)
  local head = key_of("head", id)
  local agent, title = unpack(redis.call("HMGET", head, "agent", "title"))
  if not agent or item.agent and is_deleted(id) then
    redis.call("HSET", head, "agent", item.agent or "default")
  end
  if item.title and not title then
    redis.call("HSET", head, "title", item.title, "titled_by", item.user_id)
  end
end

return each(function(item)
  local id = item.conversation_id
  if not item.is_vouched_for and last_of(id) and not is_member(id, item.user_id) then
    return not_member()
  end
  add_members(id, item.members)
  local message = { id = item.id, user_id = item.user_id }
  if not item.reply_id then
    return post_reply(id, item, message)
  end

  local earlier = load_record(id, "m:" .. item.id)
  if earlier then
    if earlier.user_id ~= item.user_id then
      return refuse("key_reused", "Another sender's message in this conversation has this `id`.")
    end
    return posted(earlier, true)
  elseif item.if_stored then
    return reply("null")
  elseif (load_record(id, "r:" .. item.id) or {}).is_turn then
    return refuse("key_reused", "A reply in this conversation has this `id`.")
  end
  add_members(id, { item.user_id })
  message.role, message.install_id = "user", item.install_id
  local record = { about = item.user_id, user_id = item.user_id, install_id = item.install_id }
  redis.call("HSET", key_of("head", id), "latest", cjson.encode(record))
  name_conversation(id, item)
  record.reply_id, record.page_id, message.files = item.reply_id, item.page_id, item.files
  for _, file in ipairs(item.files or {}) do
    record.files = (record.files or "") .. file.id .. " "
  end
  if payload(2) ~= "" then
    save_private(id, "m:" .. item.id, payload(2))
  end
  local seq, entry_bytes = add_message(id, message, payload(1), record)
  queue_turn(id, new_turn(record, item.id, seq, item.reply_id))
  return posted(record, false, memory_of(id, item, seq, entry_bytes))
end)
