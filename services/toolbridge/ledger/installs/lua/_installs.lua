-- Writing an install's record: its connections come and go, and it is kept while it is seen.
-- include: _users _offers _notices _quota _declarations _pages

local function process_key(process) -- hash: connection -> its install, to clean up after a crash
  return prefix .. "process:" .. process
end

local REMEMBERED_SETS = 8

local function keep_process_alive(process, seconds)
  redis.call("ZADD", prefix .. "processes", ms(now + seconds), process)
end

local function save_connections(user_id, install_id, connections, process, change)
  local install = load_install(user_id, install_id)
  install.connections = connections
  redis.call("HSET", install.key, "connections", connections)
  redis.call(connections == "" and "SREM" or "SADD", prefix .. "online", pair(user_id, install_id))
  if redis.call("HINCRBY", user_key(user_id), process, change) <= 0 then
    redis.call("HDEL", user_key(user_id), process)
  end
end

local function add_connection(device, process_lifetime)
  local process, install = process_of(device.connection), load_install(device.user_id, device.install_id)
  redis.call("HSET", process_key(process), device.connection, pair(device.user_id, device.install_id))
  save_connections(device.user_id, device.install_id, install.connections .. device.connection .. " ", process, 1)
  keep_process_alive(process, process_lifetime)
end

local function drop_connection(user_id, install_id, connection)
  local install, process = load_install(user_id, install_id), process_of(connection)
  local first, last = install.connections:find(connection .. " ", 1, true)
  redis.call("HDEL", process_key(process), connection)
  if first then
    local others = install.connections:sub(1, first - 1) .. install.connections:sub(last + 1)
    save_connections(user_id, install_id, others, process, -1)
    leave_page(user_id, install, connection)
  end
  spend(5000)
  return first ~= nil
end

-- The name of the timed charge for what a dialect keeps in an install's record.
local function install_charge(install_id)
  return "install:" .. install_id
end

-- Its grants stay, and so do its calls.
local function forget_install(user_id, install_id, except)
  local install = load_install(user_id, install_id)
  tell_connections(install, "revoked", except)
  forget_pages(user_id, install)
  for connection in install.connections:gmatch("%S+") do
    drop_connection(user_id, install_id, connection)
  end
  index_install("ZREM", user_id, install_id, false)
  index_install("ZREM", user_id, install_id, true)
  use_sets(user_id, install_id, {}, 0)
  lower_timed_charge(user_id, install_charge(install_id), math.huge)
  redis.call("UNLINK", install.key)
  redis.call("ZREM", installs_key(user_id), install_id)
  installs_read[user_id][install_id] = nil
  spend(10000)
end

local function renew_keys(user_id, install_id)
  local keys = { installs_key(user_id), install_key(user_id, install_id), user_key(user_id), offers_key(user_id), quota_key(user_id) }
  for _, digest in ipairs(charges_of(user_id, install_id).sets) do
    keys[#keys + 1] = set_key(user_id, digest)
  end
  for _, key in ipairs(keys) do
    redis.call("PEXPIRE", key, ms_text(limits.install_retention))
  end
  spend(5000 + 1000 * #keys)
end

local function touch_install(user_id, install_id)
  local key, oldest = installs_key(user_id), now - limits.install_retention
  if redis.call("ZADD", key, now, install_id) == 1 then
    index_install("ZADD", user_id, install_id, false)
  end
  for _, lapsed in ipairs(redis.call("ZRANGE", key, "-inf", oldest, "BYSCORE", "LIMIT", 0, 4)) do
    forget_install(user_id, lapsed)
  end
  renew_keys(user_id, install_id)
end

-- Takes a connection's tools out of the union, unless they are the last. Fails no call.
local function disconnect(connection)
  local stored = redis.call("HGET", process_key(process_of(connection)), connection)
  if not stored then
    return
  end
  redis.call("HDEL", process_key(process_of(connection)), connection) -- first, in case the rest fails
  local length, ids = stored:match("^(%d+):(.*)")
  local user_id, install_id = ids:sub(1, length), ids:sub(length + 1)
  if not drop_connection(user_id, install_id, connection) then
    return
  end
  local install = load_install(user_id, install_id)
  local live, all = declared_sets(install)
  if all[connection] then
    -- Remembered so that the same tab coming back is not taken for a new declaration.
    local digest = all[connection].digest
    local departed = digest .. (redis.call("HGET", install.key, "departed") or "")
    redis.call("HSET", install.key, "departed", departed:sub(1, #digest * REMEMBERED_SETS))
    if next(live) then
      local union = union_of(live, function(its_digest)
        return stored_entries(user_id, its_digest)
      end)
      store_union(user_id, install_id, union)
    end
  end
  if not is_online(install) then
    index_install("ZREM", user_id, install_id, true)
  end
  touch_install(user_id, install_id)
end
