#!lua flags=no-writes
-- message_pins: a page of the pins that messages have on a file.
-- Replies: the next cursor, "0" after the last page, and a list of each pin and its time.
-- include: _files

return each(function(id, cursor)
  spend(30000)
  return redis.call("ZSCAN", pins_key(id), cursor, "MATCH", '?"message"*', "COUNT", 128)
end)
