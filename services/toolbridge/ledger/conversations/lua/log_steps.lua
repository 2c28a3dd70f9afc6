#!lua flags=allow-oom
-- log_steps: adds a call's new states to its conversation, unless that has them or a later one.
-- The payloads are the last state as an agent sees it, then each of `revisions` as members do.
-- A full Redis still takes these, because a turn cannot end before its calls are logged as ended.
-- Replies: whether the call must be cancelled, because the turn that made it was cut short.
-- include: _shard _conversations _log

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
  local logged = record.revision
  for i, revision in ipairs(item.revisions) do
    if revision > record.revision then
      local seq = log_entry(id, item.user_id, { kind = "step" }, "call", payload(1 + i))
      record.revision, record.anchor = revision, record.anchor or made_by.anchor or seq
    end
  end
  if record.revision > logged then
    redis.call("SADD", key_of("about", id), item.user_id)
    save_record(id, name, record, "call", payload(1))
    if logged == 0 and made_by.is_stopped then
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
