#!lua flags=no-writes
-- reach: how a call could reach its install or, if it has none, each with its tool.
-- Replies: [{install_id, way, shows_sources}].
-- include: installs/_users

local function reach(item, install_id)
  local user_id = item.user_id
  local install = load_install(user_id, install_id)
  local registered = redis.call("HGET", install.key, "channels")
  -- Registering counts as a poll, so only a connection shows that such an install is here itself.
  if install.connections ~= "" or not registered and is_online(install) then
    return "native"
  end
  if not registered then -- revoking drops the registration, and a new one takes a newer token
    return check_revoked({ user_id = user_id, install_id = install_id, issued_at = 0 }) and "revoked" or "unknown"
  end
  local channel = cjson.decode(registered)[item.cid]
  local shows_sources = channel and channel.tools[item.tool]
  return shows_sources == nil and "not_registered" or "registered", shows_sources
end

return each(function(item)
  local found = {}
  local install_ids = item.install_id and { item.install_id }
    or redis.call("ZRANGE", installs_key(item.user_id), 0, -1)
  for _, install_id in ipairs(install_ids) do
    local install = load_install(item.user_id, install_id, item.tool)
    if item.install_id or install.tools[item.tool] or not install.declared then
      local way, shows_sources = reach(item, install_id)
      found[#found + 1] = cjson.encode({ install_id = install_id, way = way, shows_sources = shows_sources })
    end
  end
  return reply(json_list(found))
end)
