#!lua flags=allow-oom
-- senders: which install sent each of a user's newest messages, in whatever conversation.
-- With `install_id` it notes one, with `forget` it drops them all.
-- Replies: the install, or "" if that is unknown or two installs used the message's id.

local MAX_MESSAGES = 1000

return each(function(item)
  local senders, order = prefix .. "senders:" .. item.user_id, prefix .. "sent:" .. item.user_id
  if item.forget then
    redis.call("DEL", senders, order)
    return reply('""')
  end
  local known = redis.call("HGET", senders, item.message_id)
  if item.install_id and item.install_id ~= known then
    redis.call("HSET", senders, item.message_id, known and "" or item.install_id)
    if not known and redis.call("RPUSH", order, item.message_id) > MAX_MESSAGES then
      redis.call("HDEL", senders, redis.call("LPOP", order))
    end
    redis.call("PEXPIRE", senders, ms(limits.conversation_retention))
    redis.call("PEXPIRE", order, ms(limits.conversation_retention))
  end
  return reply(cjson.encode(known or ""))
end)
