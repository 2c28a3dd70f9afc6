#!lua flags=allow-oom
-- post_message: adds a person's message and queues its turn, or adds a reply made elsewhere.
-- Replies: {seq, reply_id, install_id, duplicate}. Refuses: not_member, key_reused.
-- include: _conversations turns/_turns

local function posted(record, duplicate)
  local answer = { seq = record.seq or 0, reply_id = record.reply_id, install_id = record.install_id }
  answer.duplicate = duplicate
  return reply(cjson.encode(answer))
end

local function post_reply(id, item, message)
  redis.call("SADD", key_of("bots", id), item.user_id)
  redis.call("SREM", key_of("people", id), item.user_id)
  touch(id)
  local seen = see_reply(id, item.id)
  local earlier = load_record(id, "m:" .. item.id)
  -- A turn's own reply comes back from a chat service that it was written to.
  if earlier or seen.is_turn then
    return posted(earlier or {}, true)
  end
  seen.answers = item.answers
  save_record(id, "r:" .. item.id, seen)
  message.role = "assistant"
  local answered = item.answers and load_record(id, "m:" .. item.answers)
  local record = { about = (answered or seen).about }
  add_message(id, message, record)
  return posted(record, false)
end

return each(function(item)
  local id = item.conversation_id
  if not item.is_vouched_for and last_of(id) and not is_member(id, item.user_id) then
    return not_member()
  end
  add_members(id, item.members)
  local message = { id = item.id, text = item.text, user_id = item.user_id }
  if not item.reply_id then
    return post_reply(id, item, message)
  end

  local earlier = load_record(id, "m:" .. item.id)
  if earlier then
    if earlier.user_id ~= item.user_id then
      return refuse("key_reused", "Another sender's message in this conversation has this `id`.")
    end
    return posted(earlier, true)
  end
  add_members(id, { item.user_id })
  message.role, message.install_id = "user", item.install_id
  local record = { about = item.user_id, user_id = item.user_id, install_id = item.install_id }
  redis.call("HSET", key_of("head", id), "latest", cjson.encode(record))
  record.reply_id = item.reply_id
  queue_turn(id, {
    anchor = add_message(id, message, record),
    about = item.user_id,
    install_id = item.install_id,
    reply_to = item.id,
    reply_id = item.reply_id,
    attempt = 0,
    lapses = 0,
  })
  return posted(record, false)
end)
