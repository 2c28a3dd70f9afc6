#!lua flags=allow-oom
-- take: holds up to `most` messages that are due, within the budget. One whose holder dies is due
-- again, and so is one that cannot be read.
-- Replies: a list of the seconds until the next one is due, then the messages, each as JSON.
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
    call_ids[#call_ids + 1] = stored[i]:match("^call:(.+)")
  end
  spend(300 * #stored)
  redis.call("HSET", key, "holder", item.holder, "not_before", now + item.seconds)
  local held = { name = name, holder = item.holder, version = fields.version, repairs = fields.repairs }
  held.started = fields.started
  return '{"call_ids":' .. (#call_ids > 0 and cjson.encode(call_ids) or "[]") .. ',"turn":' .. (fields.turn or "null")
    .. ',"written":' .. (fields.written or "{}") .. "," .. cjson.encode(held):sub(2)
end

return each(function(item)
  local due, answer = prefix .. "due", { "null" }
  for _, name in ipairs(redis.call("ZRANGE", due, "-inf", ms(now), "BYSCORE", "LIMIT", 0, item.most)) do
    write_at(name, now + item.seconds) -- first, so that a message that fails is out of the others' way
    local ok, taken = pcall(take, name, item)
    -- A cause is no JSON, so it is logged as an unreadable message.
    answer[#answer + 1] = not ok and cause_of(taken) or taken
    if not spend(4000) then
      break
    end
  end
  local next_at = redis.call("ZRANGE", due, 0, 0, "WITHSCORES")[2]
  answer[1] = next_at and tostring(next_at / 1000 - now) or "null"
  return answer
end)
