#!lua flags=allow-oom
-- log_step: adds a call's new state to its conversation, unless that has it or a later one.
-- Replies: whether the call must be cancelled, because the turn that made it was cut short.
-- include: _conversations

-- A turn can end before a call that it made is logged. Its reply still comes last in the history.
local function keep_last(id, name)
  if redis.call("LREM", key_of("order", id), -1, name) == 1 then
    redis.call("RPUSH", key_of("order", id), name)
  end
end

return each(function(item)
  local id, name = item.conversation_id, "c:" .. item.call_id
  if not last_of(id) then
    return reply("false")
  end
  local made_by = item.reply_id and load_record(id, "r:" .. item.reply_id) or {}
  local record = load_record(id, name) or { revision = 0, about = item.user_id }
  if item.revision > record.revision then
    redis.call("SADD", key_of("about", id), item.user_id)
    local seq = log_entry(id, item.user_id, '{"kind":"step","call":' .. item.for_members .. "}")
    local is_late = record.revision == 0 and made_by.is_stopped
    record.revision, record.anchor = item.revision, record.anchor or made_by.anchor or seq
    save_record(id, name, record, '"call":' .. item.for_agent)
    if is_late then
      keep_last(id, "m:" .. item.reply_id)
    end
    if item.holds_turn and made_by.is_turn then
      redis.call("HSET", key_of("open", id), item.call_id, item.reply_id)
    else
      redis.call("HDEL", key_of("open", id), item.call_id)
    end
  end
  return reply(tostring(item.holds_turn and made_by.is_stopped or false))
end)
