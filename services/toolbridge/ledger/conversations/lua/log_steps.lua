#!lua flags=allow-oom
-- log_steps: adds a call's new states to its conversation, unless that has them or a later one.
-- The payloads are the last state as an agent sees it, then each of `revisions` as members do.
-- A full Redis still takes these, because a turn cannot end before its calls are logged as ended.
-- With `follows_up` the call has ended, and that starts a turn.
-- Replies: whether the call must be cancelled, because the turn that made it was cut short.
-- include: _shard _conversations _log turns/_turns

local MAX_FOLLOW_UPS_IN_A_ROW = 10

-- A turn can end before a call that it made is logged. Its reply still comes last in the history.
local function keep_last(id, name)
  if redis.call("LREM", key_of("order", id), -1, name) == 1 then
    redis.call("RPUSH", key_of("order", id), name)
  end
end

local function queue_follow_up(id, item, made_by)
  local depth = (made_by.depth or 0) + 1
  if made_by.is_turn and depth <= MAX_FOLLOW_UPS_IN_A_ROW and is_member(id, made_by.about) then
    local turn = new_turn(made_by, made_by.answers, made_by.anchor, "reply-" .. item.call_id)
    turn.trigger, turn.depth = item.call_id, depth
    queue_turn(id, turn)
  end
end

return each(function(item)
  local id, name = item.conversation_id, "c:" .. item.call_id
  local last, deleted, deleted_at = unpack(redis.call("HMGET", key_of("head", id), "last", "deleted", "deleted_at"))
  if not last then
    return reply("false")
  end
  local made_by = item.reply_id and load_record(id, "r:" .. item.reply_id) or {}
  local was_deleted = deleted and (item.created_at <= deleted_at / 1000000 or (made_by.anchor or math.huge) < tonumber(deleted))
  if was_deleted or made_by.is_replaced then -- a step would bring its reply back
    if not item.holds_turn then
      redis.call("HDEL", key_of("open", id), item.call_id)
    end
    return reply(tostring(item.holds_turn and made_by.is_turn or false))
  end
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
    if item.follows_up and not record.has_followed_up then
      record.has_followed_up = true -- a late result is one more revision
      save_record(id, name, record)
      queue_follow_up(id, item, made_by)
    end
  end
  return reply(tostring(item.holds_turn and made_by.is_stopped or false))
end)
