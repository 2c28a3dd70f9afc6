#!lua flags=allow-oom
-- write_install: converts an install of format 1. It keeps its expiry and the time of its
-- declaration. `set` and the payloads are as for `connect`; without one it is only indexed.
-- include: installs/_installs

limits.max_device_bytes_per_user = nil -- what is there already is counted, and never refused

return each(function(user_id, install_id, set, departed)
  local install = load_install(user_id, install_id)
  local lifetime = redis.call("PTTL", install.key)
  if set and redis.call("HEXISTS", install.key, "definitions") == 1 then
    local entries, at = entries_in(set), ms(tonumber(install.declared)) * 1000
    local union = union_of({ migrated = { digest = set.digest, at = at } }, function()
      return entries
    end)
    local is_stored = redis.call("EXISTS", set_key(user_id, set.digest)) == 1
    charge_quota(user_id, bytes_for(union) + (is_stored and 0 or set.bytes))
    store_set(user_id, set, entries)
    install.declared = nil
    store_union(user_id, install_id, union, nil, at)
    redis.call("HSET", install.key, "departed", departed)
    redis.call("HDEL", install.key, "definitions")
    redis.call("UNLINK", prefix .. "declarations:" .. pair(user_id, install_id))
  elseif not install.declared then
    index_install("ZADD", user_id, install_id, false)
  end
  renew_keys(user_id, install_id)
  if lifetime > 0 then
    redis.call("PEXPIRE", install.key, string.format("%d", lifetime))
  end
  return reply("null")
end)
