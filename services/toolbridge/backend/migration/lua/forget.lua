#!lua flags=allow-oom
-- forget: drops what format 1 kept about connections, which have all closed, and its drafts.

return each(function(key, kind)
  if kind == "user" then
    for _, field in ipairs(redis.call("HKEYS", key)) do
      if field == "version" or field:sub(1, 2) == "c:" then
        redis.call("HDEL", key, field)
      end
      spend(1000)
    end
  elseif kind ~= "open" or redis.call("TYPE", key).ok == "set" then
    redis.call("UNLINK", key)
  end
  return reply("null")
end)
