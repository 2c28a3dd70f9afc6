#!lua flags=allow-oom
-- continue_turn: renews a turn's lease, and adds `text` to its reply unless it has that `part`.
-- Replies: the sender, {user_id, install_id}. Refuses: not_claimed, too_large.
-- include: conversations/_shard conversations/_conversations conversations/_log _turns

return each(function(item)
  local id = item.claim.conversation_id
  local turn, refusal = load_claimed(item.claim)
  if not turn then
    return refusal
  end
  if item.text and item.part > turn.part then
    if redis.call("STRLEN", key_of("draft", id)) + #item.text > item.max_bytes then
      return refuse("too_large", "The reply is longer than " .. item.max_bytes .. " bytes.")
    end
    turn.part = item.part
    log_entry(id, turn.about, { kind = "delta", message_id = turn.reply_id }, "text", cjson.encode(item.text))
    redis.call("APPEND", key_of("draft", id), item.text)
  end
  save_turn(id, turn, now + turn.lease)
  return reply(cjson.encode({ user_id = turn.about, install_id = turn.install_id }))
end)
