#!lua flags=no-writes
-- read_transcript: reads up to `limit` lines after a position, and how the transcript stands.
-- Replies: a list of the newest position, the last entry copied, the interrupts, and the lines,
-- each followed by its position. Refuses: not_member, also if the conversation is gone.
-- include: conversations/_shard conversations/_conversations conversations/_transcripts

return each(function(item)
  local id = item.conversation_id
  if not is_member(id, item.user_id) then
    return not_member()
  end
  local interrupts = redis.call("HVALS", key_of("interrupts", id))
  spend(500 * #interrupts)
  return { transcript_state(id, "position"), transcript_state(id, "entry"), interrupts, lines_after(id, item.after, item.limit) }
end)
