-- What a user's own shard knows of their messages, in whatever conversation. Include `_shard` first.

-- The timed charge that holds room for the messages that are being stored.
local RESERVED = "sending"

local function sender_keys(user_id)
  -- A hash of message -> install ("" if that is not clear), and a list of those messages.
  return prefix .. "senders:" .. user_id, prefix .. "sent:" .. user_id
end

local function conversation_charge(id)
  return "conversation:" .. id
end

-- Sorted set: conversation -> when it was updated. It may lag, so a reader asks each conversation.
local function list_key(user_id)
  return prefix .. "conversations-of:" .. user_id
end

local function list_for(user_id, id, updated)
  local key, retention = list_key(user_id), limits.conversation_retention
  spend(2000)
  if tonumber(redis.call("ZSCORE", key, id) or 0) >= updated then
    return
  end
  -- Scores never repeat, so that one of them is an exact cursor.
  while redis.call("ZCOUNT", key, updated, updated) > 0 do
    updated = updated + 1
  end
  redis.call("ZADD", key, updated, id)
  keep_index(key, now_us - retention * 1000000, retention)
end
