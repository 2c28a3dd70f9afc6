-- An install's tools: the union of the sets that its connections declared.
-- A set is stored once for a user, however many installs declare it, and counts against the quota.

-- The hash of `quota_key` has "u<digest>" -> how many installs use the set, "b<digest>" -> its
-- bytes, and "i<install>" -> what the install is charged for. It outlives an install that lapses.

-- About what one of an install's tools takes in its record and in the indexes.
local BYTES_PER_TOOL = 512
local HTTP_SET_LIFETIME = 60

local function unpack_or_empty(packed)
  return packed and cmsgpack.unpack(packed) or {}
end

local function charges_of(user_id, install_id)
  local stored = redis.call("HGET", quota_key(user_id), "i" .. install_id)
  return stored and cmsgpack.unpack(stored) or { bytes = 0, sets = {} }
end

-- Connection -> {digest, at}, for those that are still there, and then for all.
local function declared_sets(install)
  local live, all = {}, unpack_or_empty(redis.call("HGET", install.key, "sets"))
  for connection, set in pairs(all) do
    local is_live = is_connected(install, connection)
      or connection == HTTP and polled_within(install, HTTP_SET_LIFETIME)
    live[connection] = is_live and set or nil
  end
  return live, all
end

-- The newest declaration of a name wins, but one tab cannot take away the consent that another asks.
-- `entries_of` gives a set's tools: name -> its definition's digest, its schema's, and "?" if it asks.
local function union_of(sets, entries_of)
  local declared_at, digests = {}, {}
  for _, set in pairs(sets) do
    digests[#digests + 1] = not declared_at[set.digest] and set.digest or nil
    declared_at[set.digest] = math.max(set.at, declared_at[set.digest] or 0)
  end
  table.sort(digests, function(a, b)
    return declared_at[a] > declared_at[b]
  end)
  local union, newest = { entries = {}, names = {}, sets = sets, digests = digests }, {}
  for _, digest in ipairs(digests) do
    for name, own in pairs(entries_of(digest)) do
      if not newest[name] then
        newest[name], union.names[#union.names + 1] = own, name
        union.entries[name] = digest .. own:sub(1, 32) .. (#own > 32 and digest or "")
      elseif own ~= newest[name] then
        union.is_mixed = union.is_mixed or own:sub(17, 32) ~= newest[name]:sub(17, 32)
        if #own > 32 and not asks(union.entries[name]) then
          union.entries[name] = union.entries[name] .. digest
        end
      end
      spend(200)
    end
  end
  table.sort(union.names)
  return union
end

local function stored_entries(user_id, digest)
  return unpack_or_empty(redis.call("HGET", set_key(user_id, digest), "entries"))
end

local function entries_in(set)
  local entries = {}
  for number, name in ipairs(set.names) do
    entries[name] = set.entries[number]
  end
  return entries
end

-- Each tool's definition and consent are two of the item's payloads.
local function store_definitions(key, set)
  for number, name in ipairs(set.names) do
    redis.call("HSET", key, "d:" .. name, payload(2 * number - 1))
    if payload(2 * number) ~= "" then
      redis.call("HSET", key, "c:" .. name, payload(2 * number))
    end
  end
end

local function store_set(user_id, set, entries)
  redis.call("HSET", set_key(user_id, set.digest), "entries", cmsgpack.pack(entries))
  store_definitions(set_key(user_id, set.digest), set)
  redis.call("HSET", quota_key(user_id), "b" .. set.digest, set.bytes)
end

local function names_of(install)
  local names = {}
  for name in (redis.call("HGET", install.key, "names") or ""):gmatch("%S+") do
    names[#names + 1] = name
  end
  return names
end

-- Adds the install to the index of _offers.lua, among all installs or those online, or takes it out.
local function index_install(command, user_id, install_id, only_online)
  local install, arguments = load_install(user_id, install_id), {}
  local ending = " " .. (install.declared or NEVER_DECLARED) .. install_id
  local function add(label)
    arguments[#arguments + 1] = command == "ZADD" and "0" or nil
    arguments[#arguments + 1] = label_among(only_online, label) .. ending
    if #arguments >= 512 then
      redis.call(command, offers_key(user_id), unpack(arguments))
      arguments = {}
    end
  end
  if not only_online then
    local member = EVERY_INSTALL .. " " .. install_id
    arguments = command == "ZADD" and { "0", member } or { member }
  end
  for _, name in ipairs(install.declared and names_of(install) or { "*" }) do
    add(name)
    if not only_online and asks(load_install(user_id, install_id, name).tools[name]) then
      add("?" .. name)
    end
    spend(1500)
  end
  if #arguments > 0 then
    redis.call(command, offers_key(user_id), unpack(arguments))
  end
end

-- Has the install use these sets and no others. A set that nobody uses any more is deleted.
-- `bytes` must have been charged already, as far as it is more than before.
local function use_sets(user_id, install_id, digests, bytes)
  local key, earlier, changes = quota_key(user_id), charges_of(user_id, install_id), {}
  local released = math.max(0, earlier.bytes - bytes)
  for _, digest in ipairs(earlier.sets) do
    changes[digest] = -1
  end
  for _, digest in ipairs(digests) do
    changes[digest] = (changes[digest] or 0) + 1
  end
  for digest, change in pairs(changes) do
    if change ~= 0 and redis.call("HINCRBY", key, "u" .. digest, change) <= 0 then
      released = released + (redis.call("HGET", key, "b" .. digest) or 0)
      redis.call("HDEL", key, "u" .. digest, "b" .. digest)
      redis.call("UNLINK", set_key(user_id, digest))
    end
  end
  if #digests > 0 then
    redis.call("HSET", key, "i" .. install_id, cmsgpack.pack({ bytes = bytes, sets = digests }))
  else
    redis.call("HDEL", key, "i" .. install_id)
  end
  charge_quota(user_id, -released)
end

local function bytes_for(union)
  return BYTES_PER_TOOL * (1 + #union.names)
end

-- Makes `union` the install's tools. Its other connections are told if the names have changed.
local function store_union(user_id, install_id, union, except, declared_at)
  local install = load_install(user_id, install_id)
  local key, earlier = install.key, names_of(install)
  index_install("ZREM", user_id, install_id, false)
  index_install("ZREM", user_id, install_id, true)
  for _, name in ipairs(earlier) do
    if not union.entries[name] then
      redis.call("HDEL", key, "tool:" .. name)
    end
  end
  for name, entry in pairs(union.entries) do
    if install.tools[name] ~= entry then
      redis.call("HSET", key, "tool:" .. name, entry)
    end
  end
  local names = table.concat(union.names, " ")
  if not install.declared or names ~= table.concat(earlier, " ") then
    tell_connections(install, "tools_changed", except)
  end
  install.declared, install.tools, install.is_mixed = string.format("%d", declared_at or now_us), union.entries, union.is_mixed
  redis.call("HSET", key, "declared", install.declared, "names", names, "sets", cmsgpack.pack(union.sets))
  if union.is_mixed then
    redis.call("HSET", key, "mixed", "1")
  else
    redis.call("HDEL", key, "mixed")
  end
  use_sets(user_id, install_id, union.digests, bytes_for(union))
  index_install("ZADD", user_id, install_id, false)
  if is_online(install) then
    index_install("ZADD", user_id, install_id, true)
  end
end
