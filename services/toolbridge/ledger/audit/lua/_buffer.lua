-- The buffer, where records wait for the database.

local function buffer_key() -- stream: `rows` (a list of Row), their `count`, and `since` when they wait
  return prefix .. "buffer"
end

local function totals_key() -- hash: the `records` and `bytes` that wait; how many were `lost`, and `lost_at`
  return prefix .. "totals"
end

local function erasures_key() -- sorted set: a user whom the database has yet to forget -> up to which millisecond
  return prefix .. "erasures"
end

local function add_totals(records, bytes)
  redis.call("HINCRBY", totals_key(), "records", records)
  redis.call("HINCRBY", totals_key(), "bytes", bytes)
end

local function add_entry(rows, count, since)
  redis.call("XADD", buffer_key(), "*", "rows", rows, "count", count, "since", since)
  add_totals(count, #rows)
end

-- Returns whether the entry was still there.
local function drop_entry(id, count, bytes)
  local was_there = redis.call("XDEL", buffer_key(), id) == 1
  if was_there then
    add_totals(0 - count, 0 - bytes)
  end
  return was_there
end

local function count_as_lost(count)
  redis.call("HINCRBY", totals_key(), "lost", count)
  redis.call("HSET", totals_key(), "lost_at", now)
end
