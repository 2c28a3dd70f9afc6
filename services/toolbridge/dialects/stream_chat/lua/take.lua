#!lua flags=allow-oom
-- take: holds up to `most` messages that are due. One whose holder dies is due again.
-- Replies: {messages, next_in}, with the seconds until the next one is due.
-- include: _messages

local function take(name, item)
  local key = message_key(name)
  local stored, fields, call_ids = redis.call("HGETALL", key), {}, {}
  if #stored == 0 then
    redis.call("ZREM", prefix .. "due", name)
    return nil
  end
  for i = 1, #stored, 2 do
    fields[stored[i]] = stored[i + 1]
    call_ids[#call_ids + 1] = stored[i]:match("^call:(.+)") and cjson.encode(stored[i]:sub(6))
  end
  redis.call("HSET", key, "holder", item.holder, "not_before", now + item.seconds)
  write_at(name, now + item.seconds)
  local held = { name = name, holder = item.holder, version = fields.version, repairs = fields.repairs }
  return '{"call_ids":' .. json_list(call_ids) .. ',"turn":' .. (fields.turn or "null")
    .. ',"written":' .. (fields.written or "{}") .. "," .. cjson.encode(held):sub(2)
end

return each(function(item)
  local due, taken = prefix .. "due", {}
  for _, name in ipairs(redis.call("ZRANGE", due, "-inf", ms(now), "BYSCORE", "LIMIT", 0, item.most)) do
    taken[#taken + 1] = take(name, item)
  end
  local next_at = redis.call("ZRANGE", due, 0, 0, "WITHSCORES")[2]
  return reply('{"messages":' .. json_list(taken) .. ',"next_in":' .. (next_at and next_at / 1000 - now or "null") .. "}")
end)
