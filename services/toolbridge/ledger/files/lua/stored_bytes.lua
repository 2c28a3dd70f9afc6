#!lua flags=no-writes
-- stored_bytes: how much the shard's files and uploads take of the file store.
-- include: _files

return each(function()
  return reply(redis.call("GET", file_bytes_key()) or 0)
end)
