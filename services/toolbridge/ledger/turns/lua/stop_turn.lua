#!lua flags=allow-oom
-- stop_turn: stops the current turn, or the current or waiting one that has `reply_id`.
-- Replies: {reply_id, calls}: the open blocking calls of every stopped turn, to be cancelled.
-- Refuses: not_member.
-- include: conversations/_conversations _turns

local function stop(id, reply_id)
  local turn = load_turn(id)
  if turn and (reply_id or turn.reply_id) == turn.reply_id then
    end_turn(id, turn, "stopped")
    return turn.reply_id
  end
  for _, stored in ipairs(redis.call("LRANGE", key_of("waiting", id), 0, -1)) do
    local waiting = cjson.decode(stored)
    if waiting.reply_id == reply_id then
      redis.call("LREM", key_of("waiting", id), 1, stored)
      log_turn(id, waiting, "stopped")
      return reply_id
    end
  end
  return cjson.null
end

return each(function(item)
  local id = item.conversation_id
  if item.user_id and last_of(id) and not is_member(id, item.user_id) then
    return not_member()
  end
  local stopped = stop(id, item.reply_id)
  local calls = open_calls(id, function(reply_id)
    return (load_record(id, "r:" .. reply_id) or {}).is_stopped
  end)
  return reply('{"reply_id":' .. cjson.encode(stopped) .. ',"calls":' .. json_list(calls) .. "}")
end)
