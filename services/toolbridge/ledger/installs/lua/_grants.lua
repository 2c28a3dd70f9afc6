-- A user's grants: finding, adding and removing them. All are in the hash of `grants_key`:
--   <id><install> -> the grant, as JSON. An id is 32 hex digits.
--   "#"<install>  -> the install's index: a msgpack list of {id, scope, expires_at}, oldest first.
-- Grants of the first release have no scope or expiry, and are in no index.

local MAX_GRANTS_PER_INSTALL = 256

local function index_field(install_id)
  return "#" .. install_id
end

local function is_index(field)
  return field:sub(1, 1) == "#"
end

local function has_lapsed(grant)
  return grant.expires_at and grant.expires_at <= now
end

local function read_grant(user_id, install_id, id)
  local stored = redis.call("HGET", grants_key(user_id), id .. install_id)
  spend(3000 + #(stored or ""))
  return stored and cjson.decode(stored)
end

-- The install's index without the `unwanted` ids and those that have lapsed. Their grants go.
local function prune_grants(user_id, install_id, unwanted)
  local key, kept = grants_key(user_id), {}
  local stored = redis.call("HGET", key, index_field(install_id))
  for _, entry in ipairs(stored and cmsgpack.unpack(stored) or {}) do
    if unwanted[entry.id] or has_lapsed(entry) then
      redis.call("HDEL", key, entry.id .. install_id)
      spend(1000)
    else
      kept[#kept + 1] = entry
    end
  end
  spend(2000 + 4 * #(stored or ""))
  return kept
end

local function store_index(user_id, install_id, index)
  if #index > 0 then
    redis.call("HSET", grants_key(user_id), index_field(install_id), cmsgpack.pack(index))
  else
    redis.call("HDEL", grants_key(user_id), index_field(install_id))
  end
end

-- `ids` is a set.
local function remove_grants(user_id, install_id, ids)
  store_index(user_id, install_id, prune_grants(user_id, install_id, ids))
  for id in pairs(ids) do
    redis.call("HDEL", grants_key(user_id), id .. install_id)
  end
end

-- Grants for arguments are the ones that pile up, so they make room first.
local function place_to_give_up(index)
  for place, entry in ipairs(index) do
    if entry.scope == "arguments" then
      return place
    end
  end
  return 1
end

local function add_grant(id, grant)
  local user_id, install_id = grant.user_id, grant.install_id
  local key, index = grants_key(user_id), prune_grants(user_id, install_id, { [id] = true })
  if #index >= MAX_GRANTS_PER_INSTALL then
    redis.call("HDEL", key, table.remove(index, place_to_give_up(index)).id .. install_id)
  end
  local is_first = redis.call("EXISTS", key) == 0
  index[#index + 1] = { id = id, scope = grant.scope, expires_at = grant.expires_at }
  store_index(user_id, install_id, index)
  redis.call("HSET", key, id .. install_id, cjson.encode(grant))
  -- The hash lasts as long as its longest grant. GT leaves alone a key that has no expiry.
  if not grant.expires_at then
    redis.call("PERSIST", key)
  else
    redis.call("PEXPIREAT", key, ms_text(grant.expires_at), is_first and "NX" or "GT")
  end
end
