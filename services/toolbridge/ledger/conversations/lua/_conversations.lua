-- A conversation's keys, its numbered log, and the records behind routing and history.
-- Everything here is bounded, and expires when the conversation has been idle long enough.

local PARTS = {
  "head", -- hash: last (the newest entry's number), sizes, latest (the last sender), turn
  "log", -- list of entries
  "members", -- set: who may read and write
  "people", -- set: everyone who was ever a member, less the bots
  "bots", -- set: authors of ai_generated messages
  "about", -- set: every user that anything here is about
  "records", -- hash: "m:<message>", "r:<reply>" or "c:<call>" -> what scripts know of it
  "history", -- hash: the same names -> what an agent is shown, outputs included
  "order", -- list of those names, oldest first
  "waiting", -- list of the turns still to come
  "draft", -- the current reply's text so far
  "open", -- hash: open blocking call -> its reply
  "transcript", -- this and the next two: see transcripts.lua
  "transcript-state",
  "interrupts",
}
local MAX_ENTRIES, MAX_RECORDS, MAX_BYTES = 10000, 5000, 16 * 1024 * 1024

local function key_of(part, id)
  return prefix .. "conversation:" .. part .. ":" .. id
end

local written, grown = {}, {} -- conversation -> its key prefix

local function keep_index(key, oldest)
  redis.call("ZREMRANGEBYSCORE", key, "-inf", oldest)
  redis.call("PEXPIRE", key, ms(limits.conversation_retention))
end

table.insert(when_batch_ends, function()
  local retention = limits.conversation_retention
  for id, its_prefix in pairs(written) do
    prefix = its_prefix
    for _, part in ipairs(PARTS) do
      redis.call("PEXPIRE", key_of(part, id), ms(retention))
    end
    -- Scores never repeat, so that one of them is an exact cursor.
    local index = prefix .. "conversations"
    local newest = redis.call("ZRANGE", index, -1, -1, "WITHSCORES")[2] or 0
    redis.call("ZADD", index, math.max(now_us, newest + 1), id)
    keep_index(index, now_us - retention * 1000000)
    if grown[id] then
      redis.call("PUBLISH", "toolbridge:conversation:" .. id, "")
    end
  end
  if next(grown) then
    redis.call("PUBLISH", "toolbridge:conversations", "")
  end
end)

local function touch(id)
  written[id] = prefix
  redis.call("HSETNX", key_of("head", id), "last", 0)
end

local function last_of(id) -- nil if there is no such conversation
  return tonumber(redis.call("HGET", key_of("head", id), "last"))
end

local function is_member(id, user_id)
  return redis.call("SISMEMBER", key_of("members", id), user_id) == 1
end

local function not_member()
  return refuse("not_member", "This user is not a member of the conversation.")
end

local function add_members(id, user_ids)
  for _, user_id in ipairs(user_ids or {}) do
    if redis.call("SADD", key_of("members", id), user_id) == 1 then
      redis.call("SADD", key_of("about", id), user_id)
      if redis.call("SISMEMBER", key_of("bots", id), user_id) == 0 then
        redis.call("SADD", key_of("people", id), user_id)
      end
      touch(id)
    end
  end
end

-- How an entry or a history item begins. Erasing a user finds theirs by it.
local function opening(about)
  return '{"about":' .. cjson.encode(about or "") .. ","
end

-- `fields` is the entry as a JSON object, without its number and time. Returns number and entry.
local function log_entry(id, about, fields)
  touch(id)
  grown[id] = true
  local head, log = key_of("head", id), key_of("log", id)
  local seq = redis.call("HINCRBY", head, "last", 1)
  local entry = opening(about) .. '"seq":' .. seq .. ',"at":' .. now .. "," .. fields:sub(2)
  local length = redis.call("RPUSH", log, entry)
  local bytes = redis.call("HINCRBY", head, "log_bytes", #entry)
  while length > MAX_ENTRIES or (bytes > MAX_BYTES and length > 1) do
    length, bytes = length - 1, redis.call("HINCRBY", head, "log_bytes", -#redis.call("LPOP", log))
  end
  return seq, entry
end

local function load_record(id, name)
  local stored = redis.call("HGET", key_of("records", id), name)
  return stored and cjson.decode(stored) or nil
end

local function forget_history(id, name)
  local size = redis.call("HSTRLEN", key_of("history", id), name)
  if size > 0 then
    redis.call("HDEL", key_of("history", id), name)
    redis.call("HINCRBY", key_of("head", id), "history_bytes", -size)
  end
end

-- `shown` is the JSON member `message` or `call` of the record's history item, if it has one.
-- The item is placed by the record's `anchor`: the number of the message that it answers.
local function save_record(id, name, record, shown)
  touch(id)
  local head, order = key_of("head", id), key_of("order", id)
  if redis.call("HSET", key_of("records", id), name, cjson.encode(record)) == 1 then
    redis.call("RPUSH", order, name)
  end
  if shown then
    local item = opening(record.about) .. '"anchor":' .. record.anchor .. "," .. shown .. "}"
    forget_history(id, name)
    redis.call("HSET", key_of("history", id), name, item)
    redis.call("HINCRBY", head, "history_bytes", #item)
  end
  local length = redis.call("LLEN", order)
  while length > MAX_RECORDS or (length > 1 and redis.call("HINCRBY", head, "history_bytes", 0) > MAX_BYTES) do
    local oldest = redis.call("LPOP", order)
    redis.call("HDEL", key_of("records", id), oldest)
    forget_history(id, oldest)
    length = length - 1
  end
end

-- Adds a whole message to the log and the history. Returns its number.
local function add_message(id, message, record)
  message.kind = "message"
  local seq, entry = log_entry(id, record.about, cjson.encode(message))
  record.seq, record.anchor = seq, record.anchor or seq
  save_record(id, "m:" .. message.id, record, '"message":' .. entry)
  return seq
end

-- A reply's record. The first sight of it fixes who had spoken last.
local function see_reply(id, reply_id)
  local record = reply_id and load_record(id, "r:" .. reply_id)
  if not record then
    record = cjson.decode(redis.call("HGET", key_of("head", id), "latest") or "{}")
    if reply_id and last_of(id) then
      save_record(id, "r:" .. reply_id, record)
    end
  end
  return record
end
