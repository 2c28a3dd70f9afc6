#!lua flags=allow-oom
-- continue_turn: renews a turn's lease, and may add one thing to its reply:
--   `text`, or the log entry `emitted` with the payload as its data, unless it has that `part`
--   with `remembers`, the payload as the reply's private data
-- Replies: the sender, {user_id, install_id, page_id}. Refuses: not_claimed, too_large.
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
  elseif item.emitted and item.part > turn.part then
    turn.part, item.emitted.kind, item.emitted.message_id = item.part, "part", turn.reply_id
    log_entry(id, turn.about, item.emitted, "data", payload(1))
  elseif item.remembers then
    turn.has_data = true
    save_private(id, "r:" .. turn.reply_id, payload(1))
  end
  save_turn(id, turn, now + turn.lease)
  return reply(cjson.encode({ user_id = turn.about, install_id = turn.install_id, page_id = turn.page_id }))
end)
