#!lua flags=allow-oom
-- append_feed: adds lists of changes to the feed, skipping outbox entries that it has already.
-- An entry's id is the number of its last event, so a reader can tell when it has missed some.
-- Replies: how many entries were added.

local function is_after(id, earlier)
  local time, sequence = id:match("(%d+)-(%d+)")
  local earlier_time, earlier_sequence = earlier:match("(%d+)-(%d+)")
  if time ~= earlier_time then
    return tonumber(time) > tonumber(earlier_time)
  end
  return tonumber(sequence) > tonumber(earlier_sequence)
end

return each(function(item)
  local head, events, added = prefix .. "head", prefix .. "events", 0
  local relayed = item.outbox and redis.call("HGET", head, item.outbox) or "0-0"
  local last = tonumber(redis.call("HGET", head, "last") or 0)
  for number, entry in ipairs(item.entries) do
    if not item.outbox or is_after(entry.outbox_id, relayed) then
      last, added, relayed = last + entry.count, added + 1, entry.outbox_id
      redis.call("XADD", events, last .. "-0", "changes", payload(number))
    end
  end
  redis.call("HSET", head, "last", last)
  if item.outbox then
    redis.call("HSET", head, item.outbox, relayed)
  end
  redis.call("XTRIM", events, "MINID", "~", math.max(0, last - item.keep))
  redis.call("PUBLISH", "toolbridge:feed", "")
  return reply(added)
end)
