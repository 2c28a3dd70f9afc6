#!lua flags=allow-oom
-- hand_over: picks the one connection that is told of a running call. The first to ask gets it.
-- With `inherits`, so does a later one, once the first is no longer connected. No state changes.
-- Replies: whether the call is this connection's.
-- include: installs/_users _calls

return each(function(item)
  local device = item.device
  local call = load_for_device(device, item.call_id)
  if not call or call.state ~= "running" then
    return reply("false")
  end
  local holder = redis.call("HGET", call_key(call.id), "handed_to") or device.connection
  local is_free = item.inherits and not load_user(device.user_id).connections[holder]
  if holder ~= device.connection and not is_free then
    return reply("false")
  end
  redis.call("HSET", call_key(call.id), "handed_to", device.connection)
  return reply("true")
end)
