-- A conversation has one current turn, in its head; later ones wait in a list.
-- The shard's `turns` index says when each conversation next needs an agent: at once if its turn
-- is unclaimed, else when the lease runs out. Include `conversations/_log` first.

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

local function save_turn(id, turn, due)
  local index, retention = prefix .. "turns", limits.conversation_retention
  redis.call("HSET", key_of("head", id), "turn", cjson.encode(turn))
  if redis.call("ZADD", index, due, id) == 1 then
    keep_index(index, now - retention, retention)
  else
    redis.call("PEXPIRE", index, ms_text(retention))
  end
  if not turn.claim_id then
    publish_shard("toolbridge:turns")
  end
  spend(3000)
end

local function queue_turn(id, turn)
  if not load_turn(id) then
    return save_turn(id, turn, now)
  end
  if redis.call("RPUSH", key_of("waiting", id), cjson.encode(turn)) > MAX_WAITING then
    redis.call("LTRIM", key_of("waiting", id), -MAX_WAITING, -1)
  end
end

-- Makes the first of the waiting turns the current one.
local function move_up(id)
  repeat
    local stored = redis.call("LPOP", key_of("waiting", id))
    local turn = stored and decode_turn(stored)
    if turn then
      return save_turn(id, turn, now)
    end
  until not stored
  redis.call("HDEL", key_of("head", id), "turn")
  redis.call("ZREM", prefix .. "turns", id)
end

-- Removes the waiting turns whose field `name` has this value. Returns the last of them, as stored.
local function take_waiting(id, name, value)
  local waiting, found = key_of("waiting", id), nil
  for index, stored in ipairs(redis.call("LRANGE", waiting, 0, -1)) do
    if has_member(stored, name, value) then
      redis.call("LSET", waiting, index - 1, "")
      found = stored
    end
    spend(1000)
  end
  if found then
    redis.call("LREM", waiting, 0, "")
  end
  return found
end

local function log_turn(id, turn, status, failure)
  local entry = { kind = "turn", message_id = turn.reply_id, reply_to = turn.reply_to }
  entry.status, entry.error = status, failure
  log_entry(id, nil, entry)
end

-- Calls and invocations that name the reply go to the turn's sender, and are shown after them.
local function save_reply(id, turn, is_stopped)
  local record = { about = turn.about, answers = turn.reply_to, anchor = turn.anchor }
  record.is_turn, record.is_stopped = true, is_stopped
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
