#!lua flags=allow-oom
-- connect: registers a connection, takes its tools, and tells it what it does not know yet.
-- Waiting calls go to failed if the declaration drops their tool, or to queued if it needs no consent.
-- An untargeted call goes back to awaiting_consent if every install still online must ask.
-- Replies: {calls, gone, is_new, cursor}. Refuses: unauthorized, rate_limited, too_large.
-- include: _users calls/_calls calls/_consent _installs

local function register(device, process_lifetime)
  local process = process_of(device.connection)
  load_user(device.user_id).connections[device.connection] = device.install_id
  redis.call("HSET", user_key(device.user_id), "c:" .. device.connection, device.install_id)
  redis.call("HSET", process_key(process), device.connection, device.user_id)
  redis.call("SADD", prefix .. "online", pair(device.user_id, device.install_id))
  keep_process_alive(process, process_lifetime)
end

local function fail_dropped(calls, device, had_tool)
  for _, call in ipairs(calls) do
    local dropped = had_tool[call.id] and not offer_of(call.user_id, device.install_id, call.tool)
    if dropped and call.state ~= "running" and (call.install_id or #candidates_of(call) == 0) then
      local message = "The device no longer has the tool " .. call.tool .. "."
      finish(call, "failed", { code = "not_implemented", message = message })
    end
  end
end

local function declare(device, set, calls, union, gone)
  local had_tool, key = {}, install_key(device.user_id, device.install_id)
  for _, call in ipairs(calls) do
    had_tool[call.id] = is_for(call, device.install_id)
      and offer_of(call.user_id, device.install_id, call.tool)
  end
  local sets_key, field = declarations_key(device.user_id, device.install_id), device.connection or HTTP
  local departed = redis.call("HGET", key, "departed") or ""
  local comes_back = departed:find(set.digest, 1, true) and redis.call("HEXISTS", sets_key, field) == 0
  redis.call("HSET", sets_key, field, cjson.encode(set))
  store_union(device.user_id, device.install_id, union, gone)
  -- After an outage the tabs return one by one, and the first must not fail the others' calls.
  if not comes_back then
    redis.call("HDEL", key, "departed")
    fail_dropped(calls, device, had_tool)
  end
end

-- Calls newer than the device knows, and what became of those that it thinks open.
local function updates_for(device, calls, known)
  local views, gone = {}, {}
  for _, call in ipairs(calls) do
    if not call.finished_at and is_for(call, device.install_id) then
      if call.revision > (known[call.id] or 0) then
        views[#views + 1] = device_view(call)
      end
      known[call.id] = nil
    end
  end
  for id in pairs(known) do
    local call = load_call(id)
    if call and (call.finished_at or call.install_id) then
      views[#views + 1] = device_view(call)
    else
      gone[#gone + 1] = '"' .. id .. '"'
    end
  end
  return views, gone
end

-- What a device that polls knows: every open call, but for those changed after its cursor.
local function known_at(device, calls, cursor)
  local known = {}
  -- A cursor older than the record of changes, or than the install's tools, could hide a call.
  local declared_at = redis.call("HGET", install_key(device.user_id, device.install_id), "declared")
  local declared_by = (declared_at or 0) + 0.001 -- it was rounded down
  if cursor / 1000000 >= math.max(now - limits.call_retention, declared_by) then
    for _, call in ipairs(calls) do
      known[call.id] = is_for(call, device.install_id) and call.revision or nil
    end
  end
  -- From the cursor itself, because a later item of the batch that gave it has the same time.
  for _, id in ipairs(redis.call("ZRANGE", changed_key(device.user_id), cursor, "+inf", "BYSCORE")) do
    local call = load_call(id)
    -- A call that was open to every install has changed for those that lost it, too.
    local concerns = call and (is_for(call, device.install_id) or call.bound_in and has_tool(call, device.install_id))
    known[id] = concerns and 0 or nil
  end
  return known
end

return each(function(item)
  local device, set = item.device, item.declared
  local user_id, install_id = device.user_id, device.install_id
  local refusal = check_revoked(device)
  if refusal then
    return refusal
  end
  local user = load_user(user_id)
  local is_new = device.connection ~= nil and not user.connections[device.connection]
  if is_new and count_connections(user_id, install_id) >= limits.max_connections_per_install then
    local most = limits.max_connections_per_install
    return refuse("rate_limited", "This install already has " .. most .. " connections.")
  end
  local union, gone
  if set then
    local live, count
    live, gone = declared_sets(user_id, install_id)
    set.at = string.format("%.0f", now_us)
    live[device.connection or HTTP], gone[device.connection or HTTP] = set, nil
    union, count = union_of(live)
    if count > limits.max_tools_per_install then
      local most = limits.max_tools_per_install
      return refuse("too_large", "This install would have " .. count .. " tools; the limit is " .. most .. ".")
    end
  end

  if is_new then
    register(device, item.process_lifetime)
  elseif not device.connection then
    user.polls = "1"
    redis.call("HSET", user_key(user_id), "polls", "1")
    redis.call("HSET", install_key(user_id, install_id), "polled_at", now)
  end
  local calls = open_calls_of(user_id)
  if set then
    declare(device, set, calls, union, gone)
  end
  -- An idle connection's routine check writes only when the record is getting old.
  local seen = device.connection and not is_new and not set
    and redis.call("ZSCORE", installs_key(user_id), install_id)
  if not seen or now - seen > limits.install_retention / 4 then
    touch_install(user_id, install_id)
  end
  release_consented(calls, install_id)
  ask_those_left(calls, install_id)

  local known = item.after and known_at(device, calls, item.after) or item.known or {}
  local views, lost = updates_for(device, calls, known)
  return reply(
    string.format('{"is_new":%s,"cursor":"%.0f","gone":%s,"calls":', tostring(is_new), now_us, json_list(lost))
      .. json_list(views)
      .. "}"
  )
end)
