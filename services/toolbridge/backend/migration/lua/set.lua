#!lua flags=allow-oom
-- set: sets a key that has no hash tag, or deletes it. A full Redis must be migrated too.

return each(function(key, value)
  if value then
    redis.call("SET", key, value)
  else
    redis.call("DEL", key)
  end
  return reply("null")
end)
