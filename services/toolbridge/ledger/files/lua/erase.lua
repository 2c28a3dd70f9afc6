#!lua flags=allow-oom
-- erase: deletes a page of a user's files.
-- Replies: {cursor, remaining}: "0" after the last page, and how many still have their bytes.
-- include: _files

return each(function(user_id, cursor)
  local next_cursor, ids = unpack(redis.call("SSCAN", files_key(user_id), cursor, "COUNT", 64))
  for _, id in ipairs(ids) do
    guarded(delete_file, id)
  end
  return reply(cjson.encode({ cursor = next_cursor, remaining = redis.call("SCARD", files_key(user_id)) }))
end)
