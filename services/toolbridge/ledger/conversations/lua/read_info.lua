#!lua flags=no-writes
-- read_info: a conversation as it is listed.
-- Replies: ConversationInfo, or null if it is gone or deleted, or `reader` is no member.
-- include: _shard _conversations

return each(function(id, reader)
  local is_shown = last_of(id) and not is_deleted(id) and (not reader or is_member(id, reader))
  return reply(is_shown and info_of(id) or "null")
end)
