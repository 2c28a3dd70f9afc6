#!lua flags=allow-oom
-- dead_letter: files a refused entry, once however often it is redelivered, and drops the oldest
-- letters when there are too many or they are too large. The payload is the event.
-- Replies: whether the letter is new.
-- include: _streams _dead_letters

local REDELIVERY_SECONDS = 600

return each(function(stream, entry, fields, keep)
  if redis.call("EXISTS", prefix .. "filed:" .. entry) == 1 then
    return reply("false")
  end
  fields[#fields + 1] = "event"
  fields[#fields + 1] = payload(1)
  redis.call("XADD", stream, "*", unpack(fields))
  redis.call("SET", prefix .. "filed:" .. entry, "", "PX", ms(REDELIVERY_SECONDS))

  local size = size_of(fields)
  local earlier = redis.call("XLEN", stream) > 1 and redis.call("GET", prefix .. "bytes") or 0
  redis.call("SET", prefix .. "bytes", earlier + size, "PX", ms(keep))
  -- If the budget ends first, trim_dead_letters drops the rest.
  repeat until not (is_over_limits(stream) and drop_oldest(stream, "+"))
  spend(8 * COMMAND_COST + size)
  return reply("true")
end)
