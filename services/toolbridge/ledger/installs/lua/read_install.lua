#!lua flags=no-writes
-- read_install: one install, with the entries of its tools but not their definitions.
-- Replies: {install_id, online, last_seen, declared, entries, name}, or null if it is not kept.
-- include: _users

return each(function(user_id, install_id)
  local seen = tonumber(redis.call("ZSCORE", installs_key(user_id), install_id))
  if not seen or seen < now - limits.install_retention then
    return reply("null")
  end
  local install = load_install(user_id, install_id)
  local record = { install_id = install_id, online = is_online(install), declared = install.declared or nil }
  record.last_seen, record.entries = record.online and now or seen, {}
  record.name = redis.call("HGET", install.key, "name") or nil
  for name in (redis.call("HGET", install.key, "names") or ""):gmatch("%S+") do
    record.entries[name] = redis.call("HGET", install.key, "tool:" .. name)
    spend(1500)
  end
  spend(4000)
  return reply(cjson.encode(record))
end)
