#!lua flags=no-writes
-- installs: reads a user's installs, or one of them, with what each has declared.
-- Replies: {version, installs}.
-- include: _users

return each(function(item)
  local user_id, records = item.user_id, {}
  local since = now - limits.install_retention
  local seen = redis.call("ZRANGE", installs_key(user_id), since, "+inf", "BYSCORE", "WITHSCORES")
  for i = 1, #seen, 2 do
    local install_id = seen[i]
    if (item.install_id or install_id) == install_id then
      local stored = redis.call("HMGET", install_key(user_id, install_id), "declared", "definitions")
      local online = is_online(user_id, install_id)
      local record = cjson.encode({
        install_id = install_id,
        online = online,
        last_seen = online and now or tonumber(seen[i + 1]),
        declared_at = tonumber(stored[1] or 0),
      })
      records[#records + 1] = '{"declared":' .. (stored[2] or "null") .. "," .. record:sub(2)
    end
  end
  local version = load_user(user_id).version or ""
  return reply('{"version":"' .. version .. '","installs":' .. json_list(records) .. "}")
end)
