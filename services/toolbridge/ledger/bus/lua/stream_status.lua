#!lua flags=no-writes
-- stream_status: how far an event stream's reader is behind, and whether it is alive.
-- Replies: {exists, is_read, now, lag, oldest_pending, last_delivered}.
-- include: _streams

return each(function(stream)
  local status = { now = now, exists = redis.call("TYPE", stream).ok == "stream" }
  status.is_read = redis.call("EXISTS", prefix .. "is-read") == 1
  local length = status.exists and redis.call("XLEN", stream) or 0
  if length > 0 then
    local group = groups_of(stream)[GROUP] or { pending = 0, ["last-delivered-id"] = "0-0" }
    -- Redis gives no lag after XDEL; handled entries are soon trimmed, so the length is close.
    status.lag = math.min(length, group.pending + (group.lag or length))
    status.oldest_pending = oldest_pending(stream, group)
    status.last_delivered = group["last-delivered-id"]
  end
  return reply(cjson.encode(status))
end)
