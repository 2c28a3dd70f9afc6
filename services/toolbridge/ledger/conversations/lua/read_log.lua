#!lua flags=no-writes
-- read_log: reads up to `limit` entries numbered above `after`, for a `reader` or for the agent.
-- An `after` past the end is from a log that has expired since, so reading starts over.
-- Replies: {entries, last}, or null if there is no such conversation. Refuses: not_member.
-- include: _conversations

local PAGE_BYTES = 256 * 1024

return each(function(item)
  local id, entries = item.conversation_id, {}
  local last = last_of(id)
  if not last then
    return reply("null")
  end
  if item.reader and not is_member(id, item.reader) then
    return not_member()
  end
  if item.limit > 0 and item.after ~= last then
    local log, bytes = key_of("log", id), 0
    local dropped = last - redis.call("LLEN", log)
    local from = item.after > last and 0 or math.max(0, item.after - dropped)
    for _, entry in ipairs(redis.call("LRANGE", log, from, from + item.limit - 1)) do
      entries[#entries + 1], bytes = entry, bytes + #entry
      if bytes > PAGE_BYTES then
        break
      end
    end
  end
  return reply('{"last":' .. last .. ',"entries":' .. json_list(entries) .. "}")
end)
