-- A conversation has one current turn, in its head; later ones wait in two lists, and people's
-- messages go before follow-ups. Each agent has queues in each shard, which say when a conversation
-- next needs it: at once if its turn is unclaimed, else when the lease runs out. Follow-ups have a
-- queue of their own, which an agent at level 1 does not read. turns.py names the queues alike.
-- Include `conversations/_log` first.

local MAX_WAITING = 1000

-- A turn that cannot be read counts as none, so that its conversation goes on without it.
local function decode_turn(stored)
  local is_json, turn = pcall(cjson.decode, stored)
  local has_ids = is_json and type(turn) == "table" and turn.about and turn.reply_id and turn.reply_to
  if has_ids and turn.anchor and turn.attempt and turn.lapses then
    return turn
  end
  report_fault("a stored turn is unreadable, and is passed over")
end

local function load_turn(id)
  local stored = redis.call("HGET", key_of("head", id), "turn")
  return stored and decode_turn(stored) or nil
end

-- `sender` is a record with the `about`, `install_id` and `page_id` whom the turn is for.
local function new_turn(sender, reply_to, anchor, reply_id)
  local turn = { about = sender.about, install_id = sender.install_id, page_id = sender.page_id }
  turn.reply_to, turn.anchor, turn.reply_id, turn.attempt, turn.lapses = reply_to, anchor, reply_id, 0, 0
  return turn
end

local function queue_of(turn)
  return turn and turn.queue or "turns"
end

local function leave_queue(id, turn)
  redis.call("ZREM", prefix .. queue_of(turn), id)
end

local function save_turn(id, turn, due)
  local index, retention = prefix .. queue_of(turn), limits.conversation_retention
  redis.call("HSET", key_of("head", id), "turn", cjson.encode(turn))
  if redis.call("ZADD", index, due, id) == 1 then
    keep_index(index, now - retention, retention)
    if turn.queue then -- so that monitoring finds it
      redis.call("ZADD", prefix .. "turn-queues", now, turn.queue)
      keep_index(prefix .. "turn-queues", now - retention, retention)
    end
  else
    redis.call("PEXPIRE", index, ms_text(retention))
  end
  if not turn.claim_id then
    publish_shard("toolbridge:" .. queue_of(turn))
  end
  spend(3000)
end

local function make_current(id, turn, due)
  local agent = redis.call("HGET", key_of("head", id), "agent") or "default"
  turn.queue = turn.trigger and "follow-ups:" .. agent or agent ~= "default" and "turns:" .. agent or nil
  save_turn(id, turn, due)
end

local function queue_turn(id, turn)
  local current = load_turn(id)
  if current and current.trigger and current.attempt == 0 and not turn.trigger then
    leave_queue(id, current)
    redis.call("LPUSH", key_of("follow-ups", id), cjson.encode(current))
    current = nil
  end
  if not current then
    return make_current(id, turn, now)
  end
  local list = key_of(turn.trigger and "follow-ups" or "waiting", id)
  if redis.call("RPUSH", list, cjson.encode(turn)) > MAX_WAITING then
    redis.call("LTRIM", list, -MAX_WAITING, -1)
  end
end

-- Makes the first of the waiting turns the current one. The last must have left its queue.
local function move_up(id)
  repeat
    local stored = redis.call("LPOP", key_of("waiting", id)) or redis.call("LPOP", key_of("follow-ups", id))
    local turn = stored and decode_turn(stored)
    if turn then
      return make_current(id, turn, now)
    end
  until not stored
  redis.call("HDEL", key_of("head", id), "turn")
end

-- Removes the waiting turns whose field `name` has this value. Returns the last of them, as stored.
local function take_waiting(id, name, value)
  local found
  for _, list in ipairs({ key_of("waiting", id), key_of("follow-ups", id) }) do
    for index, stored in ipairs(redis.call("LRANGE", list, 0, -1)) do
      if has_member(stored, name, value) then
        redis.call("LSET", list, index - 1, "")
        found = stored
      end
      spend(1000)
    end
    if found then
      redis.call("LREM", list, 0, "")
    end
  end
  return found
end

local function log_turn(id, turn, status, failure)
  local entry = { kind = "turn", message_id = turn.reply_id, reply_to = turn.reply_to }
  entry.status, entry.error, entry.trigger, entry.replaces = status, failure, turn.trigger, turn.replaces
  log_entry(id, nil, entry)
end

-- Calls and invocations that name the reply go to the turn's sender, and are shown after them.
local function save_reply(id, turn, is_stopped)
  local record = { about = turn.about, answers = turn.reply_to, anchor = turn.anchor }
  record.is_turn, record.is_stopped = true, is_stopped
  record.install_id, record.page_id, record.depth = turn.install_id, turn.page_id, turn.depth
  record.remembered_by = turn.has_data and turn.agent
  save_record(id, "r:" .. turn.reply_id, record)
end

-- Ends the current turn, keeps what it had written, and moves up the next.
local function end_turn(id, turn, status, failure)
  local text = redis.call("GETDEL", key_of("draft", id))
  if text then
    local message = { id = turn.reply_id, role = "assistant" }
    add_message(id, message, cjson.encode(text), { about = turn.about, anchor = turn.anchor })
  end
  save_reply(id, turn, status ~= "finished")
  log_turn(id, turn, status, failure)
  redis.call("PUBLISH", "toolbridge:turn:" .. turn.reply_id, "")
  leave_queue(id, turn)
  move_up(id)
end

-- The turn that a claim holds, or nil and the refusal.
local function load_claimed(claim)
  local turn = load_turn(claim.conversation_id)
  if turn and turn.reply_id == claim.reply_id and turn.claim_id == claim.claim_id then
    return turn
  end
  return nil, refuse("not_claimed", "This turn has ended, or another agent has taken it up.")
end

-- The ids, as a JSON list, of the open blocking calls whose reply passes a test.
local function open_calls(id, is_wanted)
  local stored, ids, verdicts = redis.call("HGETALL", key_of("open", id)), {}, {}
  for i = 1, #stored, 2 do
    local reply_id = stored[i + 1]
    if verdicts[reply_id] == nil then
      verdicts[reply_id] = is_wanted(reply_id) or false
    end
    ids[#ids + 1] = verdicts[reply_id] and stored[i] or nil
  end
  spend(200 * #stored)
  return #ids > 0 and cjson.encode(ids) or "[]"
end
