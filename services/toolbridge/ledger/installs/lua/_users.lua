-- Reading a user's installs: their connections, their tools, and whether they are revoked.
-- Ids from outside come last in a key, so no character in them can change its meaning.

local function user_key(user_id) -- hash: "polls", and each process -> its connections of this user
  return prefix .. "user:" .. user_id
end

local function installs_key(user_id) -- sorted set: install -> last seen
  return prefix .. "installs:" .. user_id
end

local function grants_key(user_id) -- hash: consent id + install -> grant
  return prefix .. "grants:" .. user_id
end

local function open_key(user_id) -- sorted set: open call's id + its target -> its position
  return prefix .. "open:" .. user_id
end

-- Hash: `entries`, and for each tool "d:<name>" -> definition and, if it asks, "c:<name>" -> consent.
local function set_key(user_id, digest)
  return prefix .. "tools:" .. digest .. user_id
end

local length_texts = {}

-- The length keeps ("a", "bc") apart from ("ab", "c").
local function pair(user_id, install_id)
  local length = #user_id
  length_texts[length] = length_texts[length] or string.format("%d:", length)
  return length_texts[length] .. user_id .. install_id
end

-- Hash: `connections` (each followed by a space), `polled_at`, and once it has declared:
--   declared: when, in microseconds      names: its tools, separated by spaces
--   sets: which set each connection has  mixed: set if two of those disagree on a schema
--   "tool:<name>": four digests, of the set that defines the tool, its definition, its schema,
--   and, only if it asks, the set that has its consent
--   pages: see _pages.lua
-- A paired install also has `name`, and the fields of pairing/lua/rotate.lua.
local function install_key(user_id, install_id)
  return prefix .. "install:" .. pair(user_id, install_id)
end

-- A device that polls is between two requests for a moment, and is not offline then.
local POLL_GAP = 10
-- Frames sent over plain HTTP share one declared set, which is filed under this name.
local HTTP = "http"

-- Read once for a batch. A user's id fixes their shard, so it is enough to tell them apart.
local installs_read = {}

-- With `tool`, its entry is in `install.tools`, or false if it has none.
local function load_install(user_id, install_id, tool)
  local of_user = installs_read[user_id] or {}
  local install = of_user[install_id]
  if not install then
    local key = install_key(user_id, install_id)
    local stored = redis.call("HMGET", key, "connections", "polled_at", "declared", "mixed", "tool:" .. (tool or ""))
    install = {
      key = key,
      connections = stored[1] or "",
      polled_at = stored[2],
      declared = stored[3],
      is_mixed = stored[4],
      tools = { [tool or ""] = stored[5] },
    }
    installs_read[user_id], of_user[install_id] = of_user, install
  elseif tool and install.tools[tool] == nil then
    install.tools[tool] = redis.call("HGET", install.key, "tool:" .. tool)
  end
  return install
end

local function is_connected(install, connection)
  return connection and install.connections:find(connection .. " ", 1, true)
end

local function polled_within(install, seconds)
  return install.polled_at and now - install.polled_at < seconds or false
end

local function is_online(install)
  return install.connections ~= "" or polled_within(install, POLL_GAP)
end

local function process_of(connection)
  return connection:match("^[^.]+")
end

-- A page's tools are a set of their own, under this name in place of a digest. See _pages.lua.
local function page_name(install_id, page_id)
  return redis.sha1hex(pair(install_id, page_id)):sub(1, 16)
end

local function page_entry(user_id, install_id, page_id, tool)
  return redis.call("HGET", set_key(user_id, page_name(install_id, page_id)), "tool:" .. tool)
end

local function asks(entry)
  return entry and #entry > 48
end

-- The consent that an entry's device adds to its tool, or nil.
local function consent_of(user_id, tool, entry)
  if asks(entry) then
    return cmsgpack.unpack(redis.call("HGET", set_key(user_id, entry:sub(49)), "c:" .. tool))
  end
end

-- In the "revoked" hash: voids every install of an erased user, without naming the user.
local function erased_field(user_id)
  return redis.sha1hex(user_id)
end

-- The refusal for a device whose token was voided, or nil.
local function check_revoked(device)
  -- Revoking drops an install's connections, so a registered one needs no second look.
  if not device.issued_at or is_connected(load_install(device.user_id, device.install_id), device.connection) then
    return nil
  end
  local fields = { pair(device.user_id, device.install_id), erased_field(device.user_id) }
  local at = redis.call("HMGET", prefix .. "revoked", unpack(fields))
  if (at[1] or at[2]) and device.issued_at <= math.max(at[1] or 0, at[2] or 0) then
    return refuse("unauthorized", "This install was signed out. Sign in again for a new token.")
  end
end
