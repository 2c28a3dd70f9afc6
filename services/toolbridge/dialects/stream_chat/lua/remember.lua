#!lua flags=allow-oom
-- remember: reads short notes that expire, and sets them if it is given a `value`.
-- With `if_new` it sets none of them if any is there.
-- Replies: the first that was there before, or null.

return each(function(item)
  local earlier = false
  for _, name in ipairs(item.names) do
    earlier = earlier or redis.call("GET", prefix .. "note:" .. name)
  end
  if item.value and not (item.if_new and earlier) then
    for _, name in ipairs(item.names) do
      redis.call("SET", prefix .. "note:" .. name, item.value, "PX", ms(item.seconds))
    end
  end
  return reply(earlier and cjson.encode(earlier) or "null")
end)
