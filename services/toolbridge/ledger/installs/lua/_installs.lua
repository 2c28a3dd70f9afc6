-- An install's record: its connections, and the union of the tools that they declared.

local function declarations_key(user_id, install_id) -- hash: connection -> its declared set
  return prefix .. "declarations:" .. pair(user_id, install_id)
end

local function process_key(process) -- hash: connection -> user, to clean up after a crash
  return prefix .. "process:" .. process
end

-- Frames sent over plain HTTP share one set, which counts as live this long after a request.
local HTTP, HTTP_SET_LIFETIME = "http", 60
local REMEMBERED_SETS = 8

local function keep_process_alive(process, seconds)
  redis.call("ZADD", prefix .. "processes", ms(now + seconds), process)
end

-- Callers cache a user's tools, and `submit` turns back a request checked against old ones.
local function bump_version(user_id)
  local version = string.format("%.0f", now_us)
  load_user(user_id).version = version
  redis.call("HSET", user_key(user_id), "version", version)
end

local function touch_install(user_id, install_id)
  local key, retention = installs_key(user_id), limits.install_retention
  local added = redis.call("ZADD", key, now, install_id)
  if added + redis.call("ZREMRANGEBYSCORE", key, "-inf", now - retention) > 0 then
    bump_version(user_id)
  end
  redis.call("PEXPIRE", key, ms(retention))
  redis.call("PEXPIRE", user_key(user_id), ms(retention))
  redis.call("PEXPIRE", install_key(user_id, install_id), ms(retention))
  redis.call("PEXPIRE", declarations_key(user_id, install_id), ms(retention))
end

-- The install's declared sets, split by whether their connection is still there.
local function declared_sets(user_id, install_id)
  local live, gone = {}, {}
  local stored = redis.call("HGETALL", declarations_key(user_id, install_id))
  for i = 1, #stored, 2 do
    local is_live = load_user(user_id).connections[stored[i]]
      or stored[i] == HTTP and polled_within(user_id, install_id, HTTP_SET_LIFETIME)
    local sets = is_live and live or gone
    sets[stored[i]] = cjson.decode(stored[i + 1])
  end
  return live, gone
end

-- The newest declaration of a name wins, but one tab cannot take away the consent that another asks.
local function union_of(sets)
  local oldest_first, union, count = {}, {}, 0
  for _, set in pairs(sets) do
    oldest_first[#oldest_first + 1] = set
  end
  table.sort(oldest_first, function(a, b)
    return tonumber(a.at) < tonumber(b.at)
  end)
  for _, set in ipairs(oldest_first) do
    for name, declaration in pairs(set.tools) do
      local asked = union[name] and union[name].consent
      count = count + (union[name] and 0 or 1)
      union[name] = declaration
      if asked and not declaration.consent then
        local definition = '{"consent":' .. asked .. "," .. declaration.definition:sub(2)
        union[name] = { consent = asked, definition = definition }
      end
    end
  end
  return union, count
end

-- Makes `union` the install's tools, and forgets the sets in `gone`.
local function store_union(user_id, install_id, union, gone)
  local key, definitions = install_key(user_id, install_id), {}
  for _, field in ipairs(redis.call("HKEYS", key)) do
    local name = field:match("^tool:(.+)")
    if name and not union[name] then
      redis.call("HDEL", key, field)
    end
  end
  for name, declaration in pairs(union) do
    redis.call("HSET", key, "tool:" .. name, declaration.consent or "")
    definitions[#definitions + 1] = declaration.definition
  end
  redis.call("HSET", key, "declared", now, "definitions", json_list(definitions))
  for connection in pairs(gone) do
    redis.call("HDEL", declarations_key(user_id, install_id), connection)
  end
  bump_version(user_id)
end

local function drop_connection(user_id, connection)
  redis.call("HDEL", process_key(process_of(connection)), connection)
  local install_id = load_user(user_id).connections[connection]
  if not install_id then
    return nil
  end
  load_user(user_id).connections[connection] = nil
  redis.call("HDEL", user_key(user_id), "c:" .. connection)
  if count_connections(user_id, install_id) == 0 then
    redis.call("SREM", prefix .. "online", pair(user_id, install_id))
  end
  return install_id
end

-- Takes a connection's tools out of the union, unless they are the last. Fails no call.
local function disconnect(process, connection)
  local user_id = redis.call("HGET", process_key(process), connection)
  local install_id = user_id and drop_connection(user_id, connection)
  if not install_id then
    return
  end
  local live, gone = declared_sets(user_id, install_id)
  if gone[connection] then
    -- Remembered so that the same tab coming back is not taken for a new declaration.
    local key = install_key(user_id, install_id)
    local digest = gone[connection].digest
    local departed = digest .. (redis.call("HGET", key, "departed") or "")
    redis.call("HSET", key, "departed", departed:sub(1, #digest * REMEMBERED_SETS))
    if next(live) then
      store_union(user_id, install_id, union_of(live), gone)
    end
  end
  touch_install(user_id, install_id)
end
