-- What a user's own shard knows of their messages, in whatever conversation.

-- The timed charge that holds room for the messages that are being stored.
local RESERVED = "sending"

local function sender_keys(user_id)
  -- A hash of message -> install ("" if that is not clear), and a list of those messages.
  return prefix .. "senders:" .. user_id, prefix .. "sent:" .. user_id
end
