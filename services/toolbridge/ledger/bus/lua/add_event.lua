#!lua flags=allow-oom
-- add_event: adds the payload to an event stream. With `letter`, the id of the dead letter that it
-- comes from, it does so only once in `keep` seconds.
-- Replies: the entry's id.

return each(function(stream, letter, keep)
  local key = letter and prefix .. "replayed:" .. letter
  local id = key and redis.call("GET", key)
  if not id then
    spend(#payload(1))
    id = redis.call("XADD", stream, "*", "event", payload(1))
    if key then
      redis.call("SET", key, id, "PX", ms_text(keep))
    end
  end
  return id
end)
