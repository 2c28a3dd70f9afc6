#!lua
-- take_turns: claims the turns in a shard's `queues` that are unclaimed, or whose lease has run out:
-- up to `limit`, and no more than the budget allows.
-- Replies: a list of the seconds until the shard is next due (JSON, null if never), then for each
-- turn {claim, attempt, page_id}, its message's history item, its context and its trigger's item.
-- include: conversations/_shard conversations/_conversations conversations/_log _turns _queues

local MAX_LAPSES, MAX_TAKEN = 3, 64
local SECONDS_AFTER_FAULT = 60

local function take(id, queue, item, answer)
  local turn = load_turn(id)
  if not turn or queue_of(turn) ~= queue then -- the conversation has expired, or its turn is unreadable
    redis.call("ZREM", prefix .. queue, id)
    return turn or move_up(id)
  end
  turn.lapses = turn.lapses + (turn.claim_id and 1 or 0)
  if turn.lapses >= MAX_LAPSES then
    return end_turn(id, turn, "failed", "The agent stopped responding " .. MAX_LAPSES .. " times.")
  end
  local message = redis.call("HGET", key_of("history", id), "m:" .. turn.reply_to)
  local trigger = turn.trigger and redis.call("HGET", key_of("history", id), "c:" .. turn.trigger)
  if not message or trigger == false then
    return end_turn(id, turn, "failed", "The message is no longer kept.")
  end
  local context = redis.call("HGET", key_of("private", id), "m:" .. turn.reply_to)
  spend(#message + #(context or "") + #(trigger or ""))

  if turn.trigger and turn.attempt == 0 then -- it comes after all that has been said
    turn.anchor = last_of(id) + 1
  elseif turn.has_data then
    forget_history(id, "r:" .. turn.reply_id)
  end
  turn.attempt, turn.part, turn.lease = turn.attempt + 1, 0, item.lease
  turn.claim_id, turn.agent, turn.has_data = item.claim_id, item.agent, nil
  save_reply(id, turn)
  redis.call("DEL", key_of("draft", id))
  log_turn(id, turn, "started")
  save_turn(id, turn, now + turn.lease)
  local claim = { conversation_id = id, reply_id = turn.reply_id, claim_id = turn.claim_id }
  table.insert(answer, cjson.encode({ claim = claim, attempt = turn.attempt, page_id = turn.page_id }))
  table.insert(answer, message)
  table.insert(answer, context or "null")
  table.insert(answer, trigger or "{}")
end

-- The longest due first, whichever queue they are in.
local function due_turns(item)
  local due, most = {}, math.min(item.limit, MAX_TAKEN)
  for _, queue in ipairs(item.queues) do
    local found = redis.call("ZRANGE", prefix .. queue, "-inf", now, "BYSCORE", "LIMIT", 0, most, "WITHSCORES")
    for i = 1, #found, 2 do
      due[#due + 1] = { id = found[i], queue = queue, at = tonumber(found[i + 1]), place = #due }
    end
  end
  table.sort(due, function(a, b)
    return a.at < b.at or a.at == b.at and a.place < b.place
  end)
  return { unpack(due, 1, math.min(#due, most)) }
end

return each(function(item)
  local answer = { "null" }
  for _, due in ipairs(due_turns(item)) do
    local ok, failure = pcall(take, due.id, due.queue, item, answer)
    if not ok then -- it would stay first in line, ahead of every other conversation
      redis.call("ZADD", prefix .. due.queue, now + SECONDS_AFTER_FAULT, due.id)
      report_fault(cause_of(failure))
    end
    if not spend(0) then
      break
    end
  end
  answer[1] = tostring(seconds_until_due(prefix, item.queues) or "null")
  return answer
end)
