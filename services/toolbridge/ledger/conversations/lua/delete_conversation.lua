#!lua flags=allow-oom
-- delete_conversation: ends every turn, and drops all that was said. The numbering, the members,
-- the agent and the records stay, so that followers and repeated messages are still understood.
-- Replies: {calls, relisting}: the blocking calls to cancel, and the first of the members' lists.
-- Refuses: not_found, and for a `user_id`: not_member, forbidden.
-- include: _shard _conversations _log _relisting turns/_turns

local DROPPED = { "log", "history", "private", "waiting", "follow-ups", "draft", "transcript" }

-- Its numbers go on, and what a socket has read of the old log is no longer copied.
local function empty_transcript(id)
  local state = key_of("transcript-state", id)
  local position = redis.call("HGET", state, "position")
  if position then
    redis.call("UNLINK", state)
    redis.call("HSET", state, "position", position, "entry", last_of(id))
  end
end

local function delete(id)
  local turn, head = load_turn(id), key_of("head", id)
  touch(id, true)
  for _, part in ipairs(DROPPED) do
    redis.call("UNLINK", key_of(part, id))
  end
  empty_transcript(id)
  redis.call("HDEL", head, "turn", "title", "titled_by", "updated", "log_bytes")
  leave_queue(id, turn)
  if turn then
    save_reply(id, turn, true)
    redis.call("PUBLISH", "toolbridge:turn:" .. turn.reply_id, "")
  end
  local seq = log_entry(id, nil, { kind = "deleted", stopped = turn and turn.reply_id })
  redis.call("HSET", head, "deleted", seq, "deleted_at", string.format("%d", now_us + item_at), "history_bytes", 0)
  ask_to_relist(id)
end

return each(function(id, user_id)
  local last = last_of(id)
  if not last then
    return not_found()
  elseif user_id and not is_member(id, user_id) then
    return not_member()
  elseif user_id and redis.call("SCARD", key_of("members", id)) > 1 then
    return refuse("forbidden", "A device can delete only a conversation in which its user is the only member.")
  end
  if tonumber(redis.call("HGET", key_of("head", id), "deleted")) ~= last then
    delete(id)
  end
  -- They stay on record until they have ended, so that a repeat cancels them too.
  local calls = open_calls(id, function()
    return true
  end)
  return reply('{"calls":' .. calls .. ',"relisting":' .. relisting_of(id, "0") .. "}")
end)
