#!lua flags=allow-oom
-- reach: how a call could reach its install. For a call without one: an install with its tool that
-- is here itself, or else up to two that registered it in the channel. Of a fleet only the newest
-- installs are looked at.
-- Replies: [{install_id, way, shows_sources}].
-- include: installs/_users installs/_offers

local MOST_BYTES_READ = 1024 * 1024

-- Registering counts as a poll, so only a connection shows that such an install is here itself.
local function is_native(user_id, install_id)
  local install = load_install(user_id, install_id)
  spend(1000)
  return install.connections ~= "" or is_online(install) and redis.call("HEXISTS", install.key, "channels") == 0
end

-- Also gives how many bytes were read.
local function registration(item, install_id)
  local stored = redis.call("HGET", install_key(item.user_id, install_id), "channels")
  if not stored then -- revoking drops the registration, and a new one takes a newer token
    local is_revoked = check_revoked({ user_id = item.user_id, install_id = install_id, issued_at = 0 })
    return { install_id = install_id, way = is_revoked and "revoked" or "unknown" }, 0
  end
  spend(4 * #stored)
  local channel = stored:find(item.cid, 1, true) and cjson.decode(stored)[item.cid]
  local found = { install_id = install_id, way = "not_registered" }
  if channel and channel.tools[item.tool] ~= nil then
    found.way, found.shows_sources = "registered", channel.tools[item.tool]
  end
  return found, #stored
end

return each(function(item)
  local user_id, target = item.user_id, item.install_id
  for _, install_id in ipairs(target and { target } or installs_with(user_id, item.tool, true, true, MOST_CANDIDATES)) do
    if is_native(user_id, install_id) then
      return reply(cjson.encode({ { install_id = install_id, way = "native" } }))
    end
  end
  if target then
    return reply(cjson.encode({ (registration(item, target)) }))
  end
  local registered, bytes = {}, 0
  for _, install_id in ipairs(installs_with(user_id, item.tool, false, false, MOST_CANDIDATES)) do
    local found, read = registration(item, install_id)
    registered[#registered + 1], bytes = found.way == "registered" and cjson.encode(found) or nil, bytes + read
    if #registered == 2 or bytes > MOST_BYTES_READ then
      break
    end
  end
  return reply(json_list(registered))
end)
