#!lua flags=allow-oom
-- take_turns: claims a shard's turns that are unclaimed, or whose lease has run out.
-- Replies: [{claim, message, attempt}].
-- include: conversations/_conversations _turns

local MAX_LAPSES = 3

local function take(id, item)
  local turn = load_turn(id)
  if not turn then -- the conversation has expired
    redis.call("ZREM", prefix .. "turns", id)
    return nil
  end
  turn.lapses = turn.lapses + (turn.claim_id and 1 or 0)
  if turn.lapses >= MAX_LAPSES then
    return end_turn(id, turn, "failed", "The agent stopped responding " .. MAX_LAPSES .. " times.")
  end
  local message = redis.call("HGET", key_of("history", id), "m:" .. turn.reply_to)
  if not message then
    return end_turn(id, turn, "failed", "The message is no longer kept.")
  end

  turn.attempt, turn.part, turn.lease = turn.attempt + 1, 0, item.lease
  turn.claim_id = item.claim_id
  save_turn(id, turn, now + turn.lease)
  save_reply(id, turn)
  redis.call("DEL", key_of("draft", id))
  log_turn(id, turn, "started")
  local claim = { conversation_id = id, reply_id = turn.reply_id, claim_id = turn.claim_id }
  return '{"claim":' .. cjson.encode(claim) .. ',"attempt":' .. turn.attempt .. "," .. message:sub(2)
end

return each(function(item)
  local taken = {}
  for _, id in ipairs(redis.call("ZRANGE", prefix .. "turns", "-inf", now, "BYSCORE", "LIMIT", 0, item.limit)) do
    taken[#taken + 1] = take(id, item)
  end
  return reply(json_list(taken))
end)
