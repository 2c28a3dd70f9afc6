#!lua flags=allow-oom
-- end_turn: finishes or fails a claimed turn, or releases it to another agent.
-- Replies: the blocking calls that the log still shows open. While there are any, the turn goes on.
-- Refuses: not_claimed.
-- include: conversations/_shard conversations/_conversations conversations/_log _turns

return each(function(item)
  local id = item.claim.conversation_id
  local turn, refusal = load_claimed(item.claim)
  if not turn then
    return refusal
  end
  if item.status == "released" then
    turn.claim_id = nil
    save_turn(id, turn, now)
    return reply("[]")
  end
  for _, call_id in ipairs(item.gone) do
    redis.call("HDEL", key_of("open", id), call_id)
  end
  local open = open_calls(id, function(reply_id)
    return reply_id == turn.reply_id
  end)
  if open == "[]" then
    end_turn(id, turn, item.status, item.error)
  end
  return reply(open)
end)
