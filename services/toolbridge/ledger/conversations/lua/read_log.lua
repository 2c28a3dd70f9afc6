#!lua flags=no-writes
-- read_log: reads up to `limit` entries numbered above `after`, for a `reader` or for the agent.
-- An `after` past the end is from a log that has expired since, so reading starts over.
-- Replies: a list of the newest number, the first entry's number and the entries; an empty one if
-- there is no such conversation. Refuses: not_member.
-- include: _shard _conversations

return each(function(item)
  local id = item.conversation_id
  local last = last_of(id)
  if not last then
    return {}
  end
  if item.reader and not is_member(id, item.reader) then
    return not_member()
  end
  if item.limit == 0 or item.after == last then
    return { last, 0 }
  end
  local log, bytes = key_of("log", id), 0
  local length = redis.call("LLEN", log)
  local dropped = last - length
  local from = item.after > last and 0 or math.max(0, item.after - dropped)
  local page = { last, dropped + from + 1 }
  -- Entries can be large, so they are loaded one by one until the page is full.
  for index = from, math.min(from + item.limit, length) - 1 do
    page[#page + 1] = redis.call("LINDEX", log, index)
    bytes = bytes + #page[#page]
    if bytes > PAGE_BYTES then
      break
    end
  end
  spend(1000 * #page + bytes)
  return page
end)
