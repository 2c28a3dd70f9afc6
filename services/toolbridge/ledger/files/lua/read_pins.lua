#!lua flags=no-writes
-- read_pins: a page of the pins on a file.
-- Replies: the next cursor, "0" after the last page, and a list of each pin and its time.
-- include: _files

return each(function(id, cursor, only_messages)
  spend(30000)
  return redis.call("ZSCAN", pins_key(id), cursor, "MATCH", only_messages and '?"message"*' or "*", "COUNT", 128)
end)
