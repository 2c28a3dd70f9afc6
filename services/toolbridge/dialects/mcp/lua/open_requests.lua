#!lua flags=allow-oom
-- open_requests: the calls that one request id of one session is waiting for. It may `add` or
-- `remove` one. What a dead backend leaves goes when no call of that age can be open.
-- Replies: with neither, up to a user's limit of them.

return each(function(item)
  local key = prefix .. "mcp-request:" .. item.name
  if item.add then
    redis.call("SADD", key, item.add)
    redis.call("PEXPIRE", key, ms(limits.max_timeout))
  elseif item.remove then
    redis.call("SREM", key, item.remove)
  else
    local call_ids = redis.call("SRANDMEMBER", key, limits.max_open_calls_per_user)
    spend(100 * #call_ids)
    return reply(#call_ids > 0 and cjson.encode(call_ids) or "[]")
  end
  spend(3000)
  return reply("[]")
end)
