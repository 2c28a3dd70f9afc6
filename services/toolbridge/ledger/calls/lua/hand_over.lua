#!lua flags=allow-oom
-- hand_over: picks the one connection that is told of a running call. The first to ask gets it.
-- With `inherits`, so does a later one, once the first is no longer connected. No state changes.
-- Replies: whether the call is this connection's.
-- include: _calls

return each(function(device, call_id, inherits)
  local call, install = load_for_device(device, call_id)
  if not call or call.state ~= "running" then
    return reply("false")
  end
  local holder = redis.call("HGET", call.key, "handed_to") or device.connection
  if holder ~= device.connection and not (inherits and not is_connected(install, holder)) then
    return reply("false")
  end
  redis.call("HSET", call.key, "handed_to", device.connection)
  return reply("true")
end)
