-- The Stream Chat messages that are being written. One backend at a time holds each.
-- A message is a hash: `version` counts its changes, `not_before` keeps writers off it, and
-- "call:<id>" names each of its calls. Its text and steps are read from where they are kept.

local function message_key(name)
  return prefix .. "message:" .. name
end

local function write_at(name, at)
  redis.call("ZADD", prefix .. "due", ms(at), name)
  redis.call("PEXPIRE", prefix .. "due", ms(limits.conversation_retention))
end

local function note_change(name)
  local key = message_key(name)
  redis.call("HINCRBY", key, "version", 1)
  redis.call("PEXPIRE", key, ms(limits.conversation_retention))
  write_at(name, math.max(now, redis.call("HGET", key, "not_before") or 0))
  redis.call("PUBLISH", "toolbridge:stream-chat", "")
end
