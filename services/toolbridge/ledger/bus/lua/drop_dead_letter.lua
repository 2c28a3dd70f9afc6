#!lua flags=allow-oom
-- drop_dead_letter: removes a letter that has been replayed or erased.
-- include: _streams _dead_letters

return each(function(stream, id)
  local letter = redis.call("XRANGE", stream, id, id)[1]
  if letter then
    redis.call("XDEL", stream, id)
    discount(letter)
  end
  return reply("null")
end)
