#!lua flags=allow-oom
-- note_message: gives back what was `reserved` for a message. If it was stored, this charges its
-- `bytes`, notes which install sent it, and puts its conversation first in the user's list.
-- A user has one charge for each conversation, which lasts from their newest message there.
-- include: installs/_quota _shard _senders

local MAX_MESSAGES = 1000

local function note_sender(item)
  local senders, order = sender_keys(item.user_id)
  local known = redis.call("HGET", senders, item.message_id)
  if item.install_id ~= known then
    redis.call("HSET", senders, item.message_id, known and "" or item.install_id)
    if not known and redis.call("RPUSH", order, item.message_id) > MAX_MESSAGES then
      redis.call("HDEL", senders, redis.call("LPOP", order))
    end
    redis.call("PEXPIRE", senders, ms_text(limits.conversation_retention))
    redis.call("PEXPIRE", order, ms_text(limits.conversation_retention))
  end
end

return each(function(item)
  spend(15000)
  if item.bytes then
    -- A conversation drops its oldest messages, so the charge is at most all that it holds.
    local name = conversation_charge(item.conversation_id)
    add_timed_charge(item.user_id, name, item.bytes, limits.conversation_retention, item.conversation_bytes)
  end
  lower_timed_charge(item.user_id, RESERVED, item.reserved)
  if item.updated then
    list_for(item.user_id, item.conversation_id, tonumber(item.updated))
  end
  if item.message_id then
    note_sender(item)
  end
  return reply("null")
end)
