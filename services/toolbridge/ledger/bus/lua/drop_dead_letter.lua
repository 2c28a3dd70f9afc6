#!lua flags=allow-oom
-- drop_dead_letter: removes a letter that has been replayed.

return each(function(item)
  local letter = redis.call("XRANGE", item.stream, item.id, item.id)[1]
  if letter then
    redis.call("XDEL", item.stream, item.id)
    if redis.call("EXISTS", prefix .. "bytes") == 1 then
      redis.call("DECRBY", prefix .. "bytes", #table.concat(letter[2]))
    end
  end
  return reply("null")
end)
