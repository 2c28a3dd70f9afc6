#!lua flags=allow-oom
-- forget: drops what is left of a deleted file, once its bytes are gone.
-- An upload that was under way may yet write a segment, so the file comes due one more time.
-- Replies: null.
-- include: _files

local LATE_WRITE_SECONDS = 600

return each(function(id)
  local user_id = redis.call("HGET", file_key(id), "deleted")
  if user_id then
    redis.call("SREM", files_key(user_id), id)
    redis.call("UNLINK", file_key(id))
    redis.call("ZADD", files_due_key(), now + math.min(LATE_WRITE_SECONDS, limits.file_retention), id)
  elseif redis.call("EXISTS", file_key(id)) == 0 then
    redis.call("ZREM", files_due_key(), id)
  end
  spend(4000)
  return reply("null")
end)
