#!lua flags=allow-oom
-- write_call: replaces a call of format 1, which keeps its expiry and its other fields.
-- Payloads: its head, status, arguments and result; the last is empty if it has none.
-- include: installs/_users calls/_record calls/_indexes

return each(function(id)
  local key, head, status, arguments, result = call_key(id), payload(1), payload(2), payload(3), payload(4)
  if redis.call("HEXISTS", key, "status") == 0 or redis.call("HEXISTS", key, "head") == 1 then
    return reply("null")
  end
  local call = unpack_call(id, key, head, status)
  if not call.finished_at then
    -- Format 1 had a plain set here. Each of its calls is added again as it is converted.
    local open = open_key(call.user_id)
    if redis.call("TYPE", open).ok == "set" then
      redis.call("UNLINK", open)
    end
    redis.call("ZADD", open, call.position, id .. first_target(call))
  end
  redis.call("HDEL", key, "arguments", "result")
  redis.call("HSET", key, "head", head, "status", status, payload_field("arguments", arguments), arguments)
  if result ~= "" then
    redis.call("HSET", key, payload_field("result", result), result)
  end
  return reply("null")
end)
