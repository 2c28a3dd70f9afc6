-- A conversation has one current turn, in its head; later ones wait in a list.
-- The shard's `turns` index says when each conversation next needs an agent: at once if its turn
-- is unclaimed, else when the lease runs out.

local MAX_WAITING = 1000

local function load_turn(id)
  local stored = redis.call("HGET", key_of("head", id), "turn")
  return stored and cjson.decode(stored) or nil
end

local function save_turn(id, turn, due)
  redis.call("HSET", key_of("head", id), "turn", cjson.encode(turn))
  redis.call("ZADD", prefix .. "turns", due, id)
  keep_index(prefix .. "turns", now - limits.conversation_retention)
  if not turn.claim_id then
    redis.call("PUBLISH", "toolbridge:turns", "")
  end
end

local function queue_turn(id, turn)
  if not load_turn(id) then
    return save_turn(id, turn, now)
  end
  redis.call("RPUSH", key_of("waiting", id), cjson.encode(turn))
  redis.call("LTRIM", key_of("waiting", id), -MAX_WAITING, -1)
end

local function log_turn(id, turn, status, failure)
  local entry = { kind = "turn", message_id = turn.reply_id, reply_to = turn.reply_to }
  entry.status, entry.error = status, failure
  log_entry(id, nil, cjson.encode(entry))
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
    local message = { id = turn.reply_id, role = "assistant", text = text }
    add_message(id, message, { about = turn.about, anchor = turn.anchor })
  end
  save_reply(id, turn, status ~= "finished")
  log_turn(id, turn, status, failure)
  redis.call("PUBLISH", "toolbridge:turn:" .. turn.reply_id, "")
  local following = redis.call("LPOP", key_of("waiting", id))
  if following then
    return save_turn(id, cjson.decode(following), now)
  end
  redis.call("HDEL", key_of("head", id), "turn")
  redis.call("ZREM", prefix .. "turns", id)
end

-- The turn that a claim holds, or nil and the refusal.
local function load_claimed(claim)
  local turn = load_turn(claim.conversation_id)
  if turn and turn.reply_id == claim.reply_id and turn.claim_id == claim.claim_id then
    return turn
  end
  return nil, refuse("not_claimed", "This turn has ended, or another agent has taken it up.")
end

-- The ids, as JSON texts, of the open blocking calls whose reply passes a test.
local function open_calls(id, is_wanted)
  local stored, ids = redis.call("HGETALL", key_of("open", id)), {}
  for i = 1, #stored, 2 do
    if is_wanted(stored[i + 1]) then
      ids[#ids + 1] = '"' .. stored[i] .. '"'
    end
  end
  return ids
end
