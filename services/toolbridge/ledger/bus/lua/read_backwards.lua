#!lua flags=no-writes
-- read_backwards: up to `most` entries of a stream, newest first. The bounds are XREVRANGE's.
-- Replies: the entries. There is at least one, if the range has any.
-- include: _streams

return each(function(stream, newest, oldest, most)
  local entries = {}
  for count = 1, most do
    local entry = redis.call("XREVRANGE", stream, newest, oldest, "COUNT", "1")[1]
    entries[count] = entry
    if not (entry and spend(COMMAND_COST + size_of(entry[2]))) then
      break
    end
    newest = "(" .. entry[1]
  end
  return entries
end)
