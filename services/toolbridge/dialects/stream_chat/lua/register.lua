#!lua flags=allow-oom
-- register: replaces the tools that an install has in one channel, if one is named.
-- They are fields of the install's own record, so they expire, and are revoked and erased, with it.
-- Replies: the declarations of all its channels, by name. Refuses: unauthorized, too_large.
-- include: installs/_installs

local MAX_CHANNELS = 256

local function forget_oldest(channels)
  local count, oldest = 0, nil
  for cid, channel in pairs(channels) do
    count = count + 1
    oldest = oldest and channels[oldest].at <= channel.at and oldest or cid
  end
  if count > MAX_CHANNELS then
    channels[oldest] = nil
  end
end

return each(function(item)
  local device = item.device
  local refusal = check_revoked(device)
  if refusal then
    return refusal
  end
  local key = install_key(device.user_id, device.install_id)
  local stored = redis.call("HMGET", key, "channels", "channel_tools")
  if not item.cid then
    return reply(stored[2] or "{}")
  end

  local channels, earlier = cjson.decode(stored[1] or "{}"), cjson.decode(stored[2] or "{}")
  channels[item.cid] = { at = now, tools = {} }
  for name, tool in pairs(item.tools) do
    channels[item.cid].tools[name], earlier[name] = tool.shows_sources, tool.declaration
  end
  forget_oldest(channels)
  local declarations, count = {}, 0
  for _, channel in pairs(channels) do
    for name in pairs(channel.tools) do
      count = count + (declarations[name] and 0 or 1)
      declarations[name] = earlier[name]
    end
  end
  if count > limits.max_tools_per_install then
    local most = limits.max_tools_per_install
    return refuse("too_large", "This install would have " .. count .. " tools; the limit is " .. most .. ".")
  end
  redis.call("HSET", key, "channels", cjson.encode(channels), "channel_tools", cjson.encode(declarations))
  touch_install(device.user_id, device.install_id)
  return reply(cjson.encode(declarations))
end)
