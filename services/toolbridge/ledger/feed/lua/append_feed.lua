#!lua flags=allow-oom
-- append_feed: adds lists of changes to the feed, skipping outbox entries that it has already.
-- An entry's id is the number of its last event, so a reader can tell when it has missed some.
-- The payloads are the lists.
-- Replies: how many entries were added.

local function is_after(id, earlier)
  local time, sequence = id:match("(%d+)-(%d+)")
  local earlier_time, earlier_sequence = earlier:match("(%d+)-(%d+)")
  if time ~= earlier_time then
    return tonumber(time) > tonumber(earlier_time)
  end
  return tonumber(sequence) > tonumber(earlier_sequence)
end

local MARK_EVERY = 1024 * 1024

-- `marks` lists the number of the last event of each MiB, so that the feed is bounded in bytes too.
local function oldest_by_bytes(head, last, bytes, most_bytes)
  local marks = prefix .. "marks"
  if redis.call("HINCRBY", head, "unmarked", bytes) < MARK_EVERY then
    return 0
  end
  redis.call("HSET", head, "unmarked", 0)
  return redis.call("RPUSH", marks, last) * MARK_EVERY > most_bytes and tonumber(redis.call("LPOP", marks)) or 0
end

return each(function(item)
  local head, events, added, bytes = prefix .. "head", prefix .. "events", 0, 0
  local relayed = item.outbox and redis.call("HGET", head, item.outbox) or "0-0"
  local last = tonumber(redis.call("HGET", head, "last") or 0)
  for number, count in ipairs(item.counts) do
    if added > 0 or not item.outbox or is_after(item.outbox_ids[number], relayed) then
      last, added, bytes = last + count, added + 1, bytes + #payload(number)
      redis.call("XADD", events, string.format("%d-0", last), "changes", payload(number))
    end
  end
  redis.call("HSET", head, "last", last)
  if item.outbox and added > 0 then
    redis.call("HSET", head, item.outbox, item.outbox_ids[#item.counts])
  end
  local oldest = math.max(last - item.most_events, oldest_by_bytes(head, last, bytes, item.most_bytes))
  redis.call("XTRIM", events, "MINID", "~", oldest)
  redis.call("PUBLISH", "toolbridge:feed", "")
  return added
end)
