-- Which of a user's installs have a tool, found without reading them all.
-- A sorted set holds "<label> <declared><install>" in text order. A label is a tool, or "?" and a
-- tool that asks, or "*" for an install that has never declared. An install that is online is there
-- again, with "+" before each label. Installs also lapse unannounced, so each member is checked
-- when it is read. "= <install>" is there for every install, so that they can be listed in order.

local EVERY_INSTALL = "="
local NEVER_DECLARED = "0000000000000000"
-- A question about a fleet is answered from its newest installs.
local MOST_CANDIDATES = 128

local function offers_key(user_id)
  return prefix .. "offers:" .. user_id
end

local function label_among(only_online, label)
  return only_online and "+" .. label or label
end

-- Adds up to `most` installs under a label to `found`, newest declaration first.
local function installs_under(user_id, label, only_online, most, found)
  local key, tool = offers_key(user_id), label:match("[^?*]+")
  label = label_among(only_online, label)
  local from = "(" .. label .. "!"
  repeat
    local wanted = most - #found
    local members = redis.call("ZRANGE", key, from, "(" .. label .. " ", "BYLEX", "REV", "LIMIT", 0, wanted)
    for _, member in ipairs(members) do
      local install_id = member:sub(#label + 2 + #NEVER_DECLARED)
      local install = load_install(user_id, install_id, tool)
      local is_current = (install.declared or NEVER_DECLARED) == member:sub(#label + 2, -#install_id - 1)
      if is_current and (not only_online or is_online(install)) then
        found[#found + 1] = install_id
      else
        redis.call("ZREM", key, member)
      end
      from = "(" .. member
    end
    spend(3000 * #members)
  until #members < wanted or #found == most
  return found
end

-- An install that never declared has the catalog, and no more.
local function installs_with(user_id, tool, in_catalog, only_online, most)
  local found = installs_under(user_id, tool, only_online, most, {})
  return in_catalog and #found < most and installs_under(user_id, "*", only_online, most, found) or found
end

local function anyone_asks(user_id, tool)
  return installs_under(user_id, "?" .. tool, false, 1, {})[1] ~= nil
end

local function is_defined(entry)
  return entry:sub(17, 17) ~= "-"
end

-- What a request for a tool is checked against: the digest of a definition, "catalog" or "none".
-- Also gives the entry of the install that has it. Among several the newest definition wins.
-- A tool of the page comes before the install's, and its basis starts with "page".
local function basis_for(user_id, install_id, tool, page_id)
  local entry = page_id and page_entry(user_id, install_id, page_id, tool)
  if entry then
    return "page" .. entry:sub(17, 32), entry
  elseif install_id then
    local install = load_install(user_id, install_id, tool)
    entry = install.tools[tool]
    if not entry then
      return install.declared and "none" or "catalog"
    end
  else
    for _, candidate in ipairs(installs_under(user_id, tool, false, 8, {})) do
      entry = entry and is_defined(entry) and entry or load_install(user_id, candidate, tool).tools[tool]
    end
    if not entry then
      local has_catalog = installs_under(user_id, "*", false, 1, {})[1]
        or redis.call("ZCOUNT", installs_key(user_id), now - limits.install_retention, "+inf") == 0
      return has_catalog and "catalog" or "none"
    end
  end
  return entry:sub(17, 32), entry
end
