#!lua flags=no-writes
-- read_transcript: reads up to `limit` lines after a position, and how the transcript stands.
-- Replies: {lines, position, entry, interrupts}. Refuses: not_member, also if the conversation is gone.
-- include: conversations/_conversations conversations/_transcripts

local PAGE_BYTES = 256 * 1024

return each(function(item)
  local id, lines, bytes = item.conversation_id, {}, 0
  if not is_member(id, item.user_id) then
    return not_member()
  end
  local from = string.format("(%.0f", item.after)
  for _, line in ipairs(redis.call("ZRANGE", key_of("transcript", id), from, "+inf", "BYSCORE", "LIMIT", 0, item.limit)) do
    lines[#lines + 1], bytes = line, bytes + #line
    if bytes > PAGE_BYTES then
      break
    end
  end
  return reply(
    string.format('{"position":%.0f,"entry":%.0f', transcript_state(id, "position"), transcript_state(id, "entry")),
    ',"lines":',
    json_list(lines),
    ',"interrupts":',
    json_list(redis.call("HVALS", key_of("interrupts", id))),
    "}"
  )
end)
