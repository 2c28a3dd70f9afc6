#!lua flags=no-writes
-- read: a file's record, finished or not. Whether the reader may see it is not decided here.
-- Replies: its fields and values. Refuses: unknown_file.
-- include: _files

return each(function(id)
  return redis.call("HEXISTS", file_key(id), "user_id") == 1 and stored_file(id) or unknown_file()
end)
