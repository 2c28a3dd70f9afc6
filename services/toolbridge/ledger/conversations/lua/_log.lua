-- A conversation's numbered log, and the records behind routing and history.
-- Include `_conversations` first.

local MAX_RECORDS = 5000
-- One write drops at most so many old entries, and half as many records. The next drop the rest.
local MAX_DROPPED = 2000

-- How an entry or a history item begins. Erasing a user finds theirs by it.
local function opening(about)
  return '{"about":' .. cjson.encode(about or "") .. ","
end

local function trim_log(id, length, bytes)
  local log, dropped, freed = key_of("log", id), 0, 0
  while dropped < math.min(length - 1, MAX_DROPPED) and (length - dropped > MAX_ENTRIES or bytes - freed > MAX_BYTES) do
    dropped, freed = dropped + 1, freed + #redis.call("LPOP", log)
  end
  if dropped > 0 then
    redis.call("HINCRBY", key_of("head", id), "log_bytes", -freed)
    spend(1000 * dropped + freed)
  end
end

-- The entry has the members of `fields`, and one more that may be long: `name`, whose value is
-- the JSON text `value`. Returns its number and the entry.
local function log_entry(id, about, fields, name, value)
  touch(id, true)
  local head, log = key_of("head", id), key_of("log", id)
  local members = cjson.encode(fields):sub(2, -2) .. (name and ',"' .. name .. '":' or "")
  redis.call("LLEN", log) -- a log that is no list fails before it has used up a number
  local seq = redis.call("HINCRBY", head, "last", 1)
  local entry = opening(about) .. '"seq":' .. seq .. ',"at":' .. now .. "," .. members .. (value or "") .. "}"
  trim_log(id, redis.call("RPUSH", log, entry), redis.call("HINCRBY", head, "log_bytes", #entry))
  spend(3000 + 2 * #entry)
  return seq, entry
end

local function load_record(id, name)
  local stored = redis.call("HGET", key_of("records", id), name)
  return stored and cjson.decode(stored) or nil
end

local function history_bytes_of(id, name)
  return redis.call("HSTRLEN", key_of("history", id), name) + redis.call("HSTRLEN", key_of("private", id), name)
end

-- What only an agent may read. It is erased and trimmed with the record of that name.
local function save_private(id, name, json)
  touch(id)
  local growth = #json - redis.call("HSTRLEN", key_of("private", id), name)
  redis.call("HSET", key_of("private", id), name, json)
  redis.call("HINCRBY", key_of("head", id), "history_bytes", growth)
  spend(#json)
end

local function forget_history(id, name)
  local size = history_bytes_of(id, name)
  if size > 0 then
    redis.call("HDEL", key_of("history", id), name)
    redis.call("HDEL", key_of("private", id), name)
    redis.call("HINCRBY", key_of("head", id), "history_bytes", -size)
  end
end

local function trim_records(id, length, bytes)
  local order, names, freed = key_of("order", id), {}, 0
  while #names < math.min(length - 1, MAX_DROPPED / 2) and (length - #names > MAX_RECORDS or bytes - freed > MAX_BYTES) do
    names[#names + 1] = redis.call("LPOP", order)
    freed = freed + history_bytes_of(id, names[#names])
  end
  if #names > 0 then
    for _, part in ipairs({ "records", "history", "private" }) do
      redis.call("HDEL", key_of(part, id), unpack(names))
    end
    redis.call("HINCRBY", key_of("head", id), "history_bytes", 0 - freed)
    spend(3000 * #names)
  end
end

-- If the record has a history item, `kind` is "message" or "call", and `shown` is that as JSON.
-- The item is placed by the record's `anchor`: the number of the message that it answers.
local function save_record(id, name, record, kind, shown)
  touch(id)
  local is_new = redis.call("HSET", key_of("records", id), name, cjson.encode(record)) == 1
  if not (is_new or shown) then
    return
  end
  local order, growth = key_of("order", id), 0
  local length = is_new and redis.call("RPUSH", order, name) or redis.call("LLEN", order)
  if shown then
    local item = opening(record.about) .. '"anchor":' .. record.anchor .. ',"' .. kind .. '":' .. shown .. "}"
    growth = #item - (is_new and 0 or redis.call("HSTRLEN", key_of("history", id), name))
    redis.call("HSET", key_of("history", id), name, item)
    spend(2 * #item)
  end
  trim_records(id, length, redis.call("HINCRBY", key_of("head", id), "history_bytes", growth))
end

-- Adds a whole message to the log and the history. `text` is JSON. Returns its number and size.
local function add_message(id, message, text, record)
  message.kind = "message"
  local seq, entry = log_entry(id, record.about, message, "text", text)
  record.seq, record.anchor = seq, record.anchor or seq
  save_record(id, "m:" .. message.id, record, "message", entry)
  ask_to_relist(id, now_us + item_at)
  return seq, #entry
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
