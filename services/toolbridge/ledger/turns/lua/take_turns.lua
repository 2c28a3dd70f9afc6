#!lua
-- take_turns: claims a shard's turns that are unclaimed, or whose lease has run out: up to `limit`,
-- and no more than the budget allows.
-- Replies: a list of the seconds until the shard is next due (JSON, null if never), then for each
-- turn {claim, attempt} and its message's history item.
-- include: conversations/_shard conversations/_conversations conversations/_log _turns

local MAX_LAPSES, MAX_TAKEN = 3, 64
local SECONDS_AFTER_FAULT = 60

local function take(id, item, answer)
  local turn = load_turn(id)
  if not turn then -- the conversation has expired, or its turn is unreadable
    return move_up(id)
  end
  turn.lapses = turn.lapses + (turn.claim_id and 1 or 0)
  if turn.lapses >= MAX_LAPSES then
    return end_turn(id, turn, "failed", "The agent stopped responding " .. MAX_LAPSES .. " times.")
  end
  local message = redis.call("HGET", key_of("history", id), "m:" .. turn.reply_to)
  if not message then
    return end_turn(id, turn, "failed", "The message is no longer kept.")
  end
  spend(#message)

  turn.attempt, turn.part, turn.lease = turn.attempt + 1, 0, item.lease
  turn.claim_id = item.claim_id
  save_reply(id, turn)
  redis.call("DEL", key_of("draft", id))
  log_turn(id, turn, "started")
  save_turn(id, turn, now + turn.lease)
  local claim = { conversation_id = id, reply_id = turn.reply_id, claim_id = turn.claim_id }
  table.insert(answer, cjson.encode({ claim = claim, attempt = turn.attempt }))
  table.insert(answer, message)
end

return each(function(item)
  local index, answer = prefix .. "turns", { "null" }
  for _, id in ipairs(redis.call("ZRANGE", index, "-inf", now, "BYSCORE", "LIMIT", 0, math.min(item.limit, MAX_TAKEN))) do
    local ok, failure = pcall(take, id, item, answer)
    if not ok then -- it would stay first in line, ahead of every other conversation
      redis.call("ZADD", index, "XX", now + SECONDS_AFTER_FAULT, id)
      report_fault(cause_of(failure))
    end
    if not spend(0) then
      break
    end
  end
  local due = redis.call("ZRANGE", index, 0, 0, "WITHSCORES")[2]
  answer[1] = due and tostring(due - now) or "null"
  spend(2000)
  return answer
end)
