#!lua flags=no-writes
-- find_sender: which install sent one of a user's newest messages.
-- Replies: the install, or "" if that is unknown or two installs used the message's id.
-- include: _shard _senders

return each(function(item)
  local senders = sender_keys(item.user_id)
  return reply(cjson.encode(redis.call("HGET", senders, item.message_id) or ""))
end)
