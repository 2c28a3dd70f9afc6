#!lua flags=allow-oom
-- connect: registers a connection or notes a poll, and takes the set of tools that it declares.
-- A set is named by its digest. If the user has no such set yet it must be sent whole: `names` and
-- `entries`, with each tool's definition and consent as two payloads.
-- Replies: see Connected in registry.py. Refuses: unauthorized, rate_limited, too_large, quota_exceeded.
-- include: _installs

-- Charges for the declaration and stores its set. Returns the new union, or nil and the answer.
local function take_set(device, install, set)
  local user_id, new_entries = device.user_id, nil
  if redis.call("EXISTS", set_key(user_id, set.digest)) == 0 then
    if not set.names then
      return nil, reply('{"lacks_set":true}')
    end
    new_entries = entries_in(set)
  end
  local live, all = declared_sets(install)
  local is_first = not all[device.connection or HTTP]
  live[device.connection or HTTP] = { digest = set.digest, at = now_us + item_at }
  local union = union_of(live, function(digest)
    return digest == set.digest and new_entries or stored_entries(user_id, digest)
  end)
  if #union.names > limits.max_tools_per_install then
    local most = limits.max_tools_per_install
    return nil, refuse("too_large", "This install would have " .. #union.names .. " tools; the limit is " .. most .. ".")
  end
  local is_charged = redis.call("HEXISTS", quota_key(user_id), "b" .. set.digest) == 1
  local growth = math.max(0, bytes_for(union) - charges_of(user_id, device.install_id).bytes)
  local refusal = charge_quota(user_id, growth + (new_entries and not is_charged and set.bytes or 0))
  if refusal then
    return nil, refusal
  end
  if new_entries then
    store_set(user_id, set, new_entries)
  end
  -- After an outage the tabs return one by one, and the first must not fail the others' calls.
  union.comes_back = is_first and (redis.call("HGET", install.key, "departed") or ""):find(set.digest, 1, true)
  return union
end

return each(function(item)
  local device = item.device
  local user_id, install_id = device.user_id, device.install_id
  local refusal = check_revoked(device)
  if refusal then
    return refusal
  end
  local install = load_install(user_id, install_id)
  local answer = { is_new = device.connection ~= nil and not is_connected(install, device.connection) }
  local most = limits.max_connections_per_install
  if answer.is_new and select(2, install.connections:gsub(" ", "")) >= most then
    return refuse("rate_limited", "This install already has " .. most .. " connections.")
  end
  local union
  if item.set then
    union, refusal = take_set(device, install, item.set)
    if not union then
      return refusal
    end
  end

  local was_online = is_online(install)
  if answer.is_new then
    add_connection(device, item.process_lifetime)
  elseif not device.connection then
    install.polled_at = now
    redis.call("HSET", user_key(user_id), "polls", "1")
    redis.call("HSET", install.key, "polled_at", now)
  end
  if union then
    if not union.comes_back then
      answer.had = install.declared and redis.call("HGET", install.key, "names") or "*"
      redis.call("HDEL", install.key, "departed")
    end
    store_union(user_id, install_id, union, device.connection)
  elseif not was_online then
    index_install("ZADD", user_id, install_id, true)
  end
  -- An idle connection's routine check writes only when the record is getting old.
  local seen = device.connection and not answer.is_new and not union
    and redis.call("ZSCORE", installs_key(user_id), install_id)
  if not seen or now - seen > limits.install_retention / 4 then
    touch_install(user_id, install_id)
  end

  answer.at, answer.declared = string.format("%d", now_us), install.declared or nil
  answer.names = install.declared and install.declared ~= item.declared and redis.call("HGET", install.key, "names") or nil
  answer.has_open_calls = redis.call("EXISTS", open_key(user_id)) == 1
  spend(5000)
  return reply(cjson.encode(answer))
end)
