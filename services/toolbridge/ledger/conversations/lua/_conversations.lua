-- A conversation's keys, their expiry, and its members. Include `_shard` first.

-- The head is a hash:
--   last: the newest entry's number    log_bytes, history_bytes    latest: the last sender
--   turn: the current one              agent                       title, titled_by
--   updated: the last message's time, in microseconds. Without it the conversation is not listed
--   deleted, deleted_at: the number and time, likewise, of the last deletion
--   must_relist, relist_cursor: see relist.lua
local PARTS = {
  "head",
  "log", -- list of entries
  "members", -- set: who may read and write
  "people", -- set: everyone who was ever a member, less the bots
  "bots", -- set: authors of ai_generated messages
  "about", -- set: every user that anything here is about
  "records", -- hash: "m:<message>", "r:<reply>", "c:<call>" or "g:<regeneration>" -> what scripts know of it
  "history", -- hash: the same names -> what an agent is shown, outputs included
  "private", -- hash: "m:<message>" -> its context, "r:<reply>" -> what its agent remembered
  "order", -- list of those names, oldest first
  "waiting", -- list of the turns still to come
  "follow-ups", -- the same, for those that a call's end started
  "draft", -- the current reply's text so far
  "open", -- hash: open blocking call -> its reply
  "transcript", -- this and the next two: see _transcripts.lua
  "transcript-state",
  "interrupts",
}
local MAX_ENTRIES, MAX_BYTES = 10000, 16 * 1024 * 1024
-- A page ends with the entry that takes it past this.
local PAGE_BYTES = 256 * 1024

-- The keys that this batch has named, by the head's key and then by part.
local named_keys = {}

local function key_of(part, id)
  local head = prefix .. "conversation:head:" .. id
  named_keys[head] = named_keys[head] or { head = head }
  local keys = named_keys[head]
  keys[part] = keys[part] or prefix .. "conversation:" .. part .. ":" .. id
  spend(1000) -- a key is named for a command
  return keys[part]
end

-- All parts expire at the same moment. Moving it costs a command for each, so it is left while it
-- is nearly right, and then only the parts that this batch may have created need it.
-- Returns whether it was moved.
local function set_expiry(id)
  local retention, head = limits.conversation_retention, key_of("head", id)
  local expiry, wanted = redis.call("PEXPIRETIME", head), ms(now + retention)
  local is_moved = expiry > wanted or expiry < wanted - ms(math.min(retention / 1000, 60))
  if is_moved then
    expiry = wanted
    for _, part in ipairs(PARTS) do
      key_of(part, id)
    end
  end
  expiry = string.format("%.0f", expiry)
  for _, key in pairs(named_keys[head]) do
    if is_moved or key ~= head then
      redis.call("PEXPIREAT", key, expiry)
    end
  end
  return is_moved
end

local function finish_writing(id, has_grown)
  local is_moved, index = set_expiry(id), prefix .. "conversations"
  if has_grown then
    redis.call("PUBLISH", "toolbridge:conversation:" .. id, "")
    publish_shard("toolbridge:conversations")
  end
  -- Scores never repeat, so that one of them is an exact cursor.
  local newest = redis.call("ZRANGE", index, -1, -1, "WITHSCORES")[2] or 0
  if redis.call("ZADD", index, math.max(now_us, newest + 1), id) == 1 or is_moved then
    local retention = limits.conversation_retention
    keep_index(index, now_us - retention * 1000000, retention)
  end
end

local written = {} -- by the head's key

-- Call it before any write. With `has_grown`, followers are woken when the batch ends.
local function touch(id, has_grown)
  local head = key_of("head", id)
  if not written[head] then
    redis.call("HSETNX", head, "last", 0)
    local its_prefix, state = prefix, {}
    written[head] = state
    spend(15000)
    table.insert(when_batch_ends, function()
      prefix = its_prefix
      if written[head] == state then -- otherwise it has been erased since
        finish_writing(id, state.has_grown)
      end
    end)
  end
  written[head].has_grown = written[head].has_grown or has_grown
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

-- Has a backend bring every member's list of conversations up to date.
local function ask_to_relist(id, updated)
  local queue = prefix .. "conversations-to-relist"
  if updated then
    redis.call("HSET", key_of("head", id), "must_relist", 1, "updated", string.format("%d", updated))
  else
    redis.call("HSET", key_of("head", id), "must_relist", 1)
  end
  if redis.call("ZADD", queue, "NX", now, id) == 1 then
    redis.call("PEXPIRE", queue, ms_text(limits.conversation_retention))
    publish_shard("toolbridge:relist")
  end
end

local function is_deleted(id)
  local head = redis.call("HMGET", key_of("head", id), "deleted", "updated")
  return head[1] and not head[2]
end

local function not_found()
  return refuse("not_found", "There is no such conversation, or it is no longer kept.")
end

-- ConversationInfo, as JSON.
local function info_of(id)
  local head = redis.call("HMGET", key_of("head", id), "title", "agent", "updated")
  local info = cjson.encode({ id = id, title = head[1] or "", agent = head[2] or "default" })
  spend(2000 + #info)
  return string.format('{"updated_at":%.6f,', (head[3] or now_us) / 1000000) .. info:sub(2)
end

local function absent_from(key, user_ids)
  local absent = {}
  for i, is_there in ipairs(redis.call("SMISMEMBER", key, unpack(user_ids))) do
    absent[#absent + 1] = is_there == 0 and user_ids[i] or nil
    spend(200 + #user_ids[i])
  end
  return absent
end

-- Adds up to a few hundred members. One may be following already, so followers are woken.
local function add_members(id, user_ids)
  local new = user_ids and user_ids[1] and absent_from(key_of("members", id), user_ids) or {}
  if #new == 0 then
    return
  end
  touch(id, true)
  redis.call("SADD", key_of("about", id), unpack(new))
  redis.call("SADD", key_of("members", id), unpack(new))
  local people = absent_from(key_of("bots", id), new)
  if #people > 0 then
    redis.call("SADD", key_of("people", id), unpack(people))
  end
  ask_to_relist(id)
  spend(1000 * #new)
end

-- Whether a stored JSON object has this member, without decoding it. The quotes inside a string
-- are escaped, so no text can pass for one.
local function has_member(stored, name, value)
  spend(#stored)
  return stored:find('"' .. name .. '":' .. cjson.encode(value), 1, true) ~= nil
end
