#!lua flags=no-writes
-- message_lifetime: how many seconds the conversation of a message that names a file is kept yet.
-- Replies: 0 if there is no such message or it was deleted, if it does not name the file,
-- or if `reader` is no member.
-- include: conversations/_shard conversations/_conversations conversations/_log

return each(function(id, message_id, file_id, reader)
  local record = load_record(id, "m:" .. message_id)
  local is_named = record and record.files and record.files:find(file_id, 1, true)
  local is_kept = is_named
    and record.seq >= tonumber(redis.call("HGET", key_of("head", id), "deleted") or 0)
  if not is_kept or reader and not is_member(id, reader) then
    return reply(0)
  end
  return reply(math.max(0, redis.call("PTTL", key_of("head", id)) / 1000))
end)
