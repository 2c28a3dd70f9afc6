#!lua flags=allow-oom
-- review: takes what was found out about a file's pins, and deletes the file if nothing keeps it.
-- Each of `checked` is {pin, its time when it was read, the seconds that it lasts yet}. A pin whose
-- time has changed was made again meanwhile, and stays.
-- Replies: whether the file is deleted.
-- include: _files

return each(function(id, checked)
  local pins, keep_until = pins_key(id), tonumber(redis.call("HGET", file_key(id), "keep_until"))
  if not keep_until then
    return reply("true")
  end
  for _, found in ipairs(checked) do
    local pin, time, seconds = unpack(found)
    if tonumber(redis.call("ZSCORE", pins, pin)) == time then
      redis.call(unpack(seconds > 0 and { "ZADD", pins, now + seconds, pin } or { "ZREM", pins, pin }))
    end
  end
  spend(4000 + 2000 * #checked)
  local due = tonumber(redis.call("ZRANGE", pins, 0, 0, "WITHSCORES")[2]) or keep_until > now and keep_until
  if due then
    redis.call("ZADD", files_due_key(), due, id)
  else
    delete_file(id)
  end
  return reply(not due)
end)
