#!lua flags=allow-oom
-- erase: the user's open calls -> cancelled. Their connections, installs, tools and grants go,
-- and every token issued to them so far is void. `purge` then drops the calls themselves.
-- Replies: how many installs were erased.
-- include: _users calls/_calls _installs

return each(function(item)
  local user_id = item.user_id
  redis.call("HSET", prefix .. "revoked", erased_field(user_id), string.format("%.6f", now_us / 1000000))
  for _, call in ipairs(open_calls_of(user_id)) do
    finish(call, "cancelled", { code = "install_revoked", message = "The user was erased." })
  end
  for connection in pairs(load_user(user_id).connections) do
    drop_connection(user_id, connection)
    notify_revoked(connection)
  end
  local installs = redis.call("ZRANGE", installs_key(user_id), 0, -1)
  for _, install_id in ipairs(installs) do
    redis.call("UNLINK", install_key(user_id, install_id), declarations_key(user_id, install_id))
  end
  redis.call("UNLINK", user_key(user_id), installs_key(user_id), grants_key(user_id))
  redis.call("UNLINK", open_key(user_id), changed_key(user_id))
  users[user_id] = nil
  return reply(#installs)
end)
