#!lua flags=allow-oom
-- replace: drops an entry, {id, count, bytes}, and adds what is kept of it at the buffer's end,
-- because a stream's entries cannot be edited. Payload: the rows to keep.
-- Replies: null.
-- include: _buffer

return each(function(entry, count, since)
  spend(#payload(1))
  if drop_entry(unpack(entry)) and count > 0 then
    add_entry(payload(1), count, since)
  end
  return reply("null")
end)
