#!lua flags=allow-oom
-- stop_turn: stops the current turn, or the current or waiting one that has `reply_id`.
-- A `stop_id` stops one turn at most, so that a repeated request does not stop the next.
-- Replies: {reply_id, calls}: the open blocking calls of every stopped turn, to be cancelled.
-- Refuses: not_member.
-- include: conversations/_shard conversations/_conversations conversations/_log _turns

local function stop(id, reply_id)
  local turn = load_turn(id)
  if turn and (reply_id or turn.reply_id) == turn.reply_id then
    end_turn(id, turn, "stopped")
    return turn.reply_id
  end
  local stored = reply_id and take_waiting(id, "reply_id", reply_id)
  local waiting = stored and decode_turn(stored)
  if waiting then
    log_turn(id, waiting, "stopped")
    return reply_id
  end
  return cjson.null
end

return each(function(item)
  local id = item.conversation_id
  if item.user_id and last_of(id) and not is_member(id, item.user_id) then
    return not_member()
  end
  local earlier = item.stop_id and load_record(id, "s:" .. item.stop_id)
  local stopped = earlier and earlier.reply_id or stop(id, item.reply_id)
  if item.stop_id and stopped ~= cjson.null then
    save_record(id, "s:" .. item.stop_id, { reply_id = stopped })
  end
  local calls = open_calls(id, function(reply_id)
    return (load_record(id, "r:" .. reply_id) or {}).is_stopped
  end)
  return reply('{"reply_id":' .. cjson.encode(stopped) .. ',"calls":' .. calls .. "}")
end)
