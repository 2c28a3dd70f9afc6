#!lua flags=allow-oom
-- drop: removes entries that the database has, of whose records it refused `lost`.
-- Each entry is {id, count, bytes}. Replies: null.
-- include: _buffer

return each(function(entries, lost)
  local dropped_any = false
  for _, entry in ipairs(entries) do
    dropped_any = drop_entry(unpack(entry)) or dropped_any
    spend(3000)
  end
  if dropped_any and lost > 0 then
    count_as_lost(lost)
  end
  return reply("null")
end)
