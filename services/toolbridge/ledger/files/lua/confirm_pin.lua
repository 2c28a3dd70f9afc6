#!lua flags=allow-oom
-- confirm_pin: the call or message was stored, and lasts `seconds` at least. From now on the files
-- are kept by their pins alone.
-- Replies: null.
-- include: _files

return each(function(ids, pin, seconds)
  for _, id in ipairs(ids) do
    if redis.call("HEXISTS", file_key(id), "sha256") == 1 then
      redis.call("ZADD", pins_key(id), now + seconds, pin)
      keep_for(id, seconds)
    end
    spend(4000)
  end
  return reply("null")
end)
