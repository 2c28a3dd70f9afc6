#!lua flags=no-writes
-- stream_status: how far an event stream's reader is behind, and whether it is alive.
-- Replies: {stream, exists, lag, oldest_age, is_read}.
-- include: _streams

return each(function(item)
  local stream = item.stream
  local status = { stream = stream, exists = redis.call("TYPE", stream).ok == "stream" }
  status.is_read = redis.call("EXISTS", prefix .. "is-read") == 1
  if status.exists then
    local group = groups_of(stream)[GROUP] or { pending = 0, ["last-delivered-id"] = "0-0" }
    local oldest, length = oldest_unhandled(stream, group), redis.call("XLEN", stream)
    -- Redis gives no lag after XDEL; handled entries are soon trimmed, so the length is close.
    status.lag = oldest and math.min(length, group.pending + (group.lag or length)) or 0
    status.oldest_age = oldest and math.max(0, now - time_of(oldest)) or 0
  end
  return reply(cjson.encode(status))
end)
