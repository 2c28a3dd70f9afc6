-- A user's keys, live connections and right to speak.
-- Ids from outside come last in a key, so no character in them can change its meaning.

local function time_text(time)
  return string.format("%.3f", time)
end
local function has_passed(time)
  return now >= tonumber(time)
end

local function append(list, pieces)
  local last = #list
  for i = 1, #pieces do
    list[last + i] = pieces[i]
  end
end

-- A JSON list of objects that goes to `send` in parts, because past 8 KiB Lua hashes it twice.
local function outgoing_list(send)
  local pieces, bytes = {}, 0
  local function flush()
    if bytes > 0 then
      pieces[#pieces + 1] = "}]"
      send(table.concat(pieces))
      pieces, bytes = {}, 0
    end
  end
  table.insert(when_batch_ends, flush)
  -- Takes an object's members in pieces, and about how long they are together.
  return function(size, members)
    if bytes + size > 8000 then
      flush()
    end
    pieces[#pieces + 1] = bytes == 0 and "[{" or "},{"
    bytes = bytes + size
    append(pieces, members)
  end
end

local function user_key(user_id) -- hash: version, polls, and "c:<connection>" -> install
  return prefix .. "user:" .. user_id
end

local function installs_key(user_id) -- sorted set: install -> last seen
  return prefix .. "installs:" .. user_id
end

local function grants_key(user_id) -- hash: consent id + install -> grant
  return prefix .. "grants:" .. user_id
end

-- The length keeps ("a", "bc") apart from ("ab", "c").
local function pair(user_id, install_id)
  return #user_id .. ":" .. user_id .. install_id
end

local function install_key(user_id, install_id) -- hash: declared, polled_at, "tool:<name>", ...
  return prefix .. "install:" .. pair(user_id, install_id)
end

-- A device that polls is between two requests for a moment, and is not offline then.
local POLL_GAP = 10

local users = {}

local function load_user(user_id)
  local user = users[user_id]
  if not user then
    user = { connections = {} }
    local fields = redis.call("HGETALL", user_key(user_id))
    for i = 1, #fields, 2 do
      local connection = fields[i]:match("^c:(.+)")
      if connection then
        user.connections[connection] = fields[i + 1]
      else
        user[fields[i]] = fields[i + 1]
      end
    end
    users[user_id] = user
  end
  return user
end

local function process_of(connection)
  return connection:match("^[^.]+")
end

local function count_connections(user_id, install_id)
  local count = 0
  for _, install in pairs(load_user(user_id).connections) do
    count = count + (install == install_id and 1 or 0)
  end
  return count
end

local function polled_within(user_id, install_id, seconds)
  local at = load_user(user_id).polls
    and redis.call("HGET", install_key(user_id, install_id), "polled_at")
  return at and now - at < seconds or false
end

local function is_online(user_id, install_id)
  return count_connections(user_id, install_id) > 0 or polled_within(user_id, install_id, POLL_GAP)
end

-- Whether the install has the tool, and the consent that it adds to it.
local function offer_of(user_id, install_id, tool)
  local key = install_key(user_id, install_id)
  local stored = redis.call("HMGET", key, "declared", "tool:" .. tool)
  if stored[2] and stored[2] ~= "" then
    return true, cjson.decode(stored[2])
  end
  return not stored[1] or stored[2] == ""
end

-- In the "revoked" hash: voids every install of an erased user, without naming the user.
local function erased_field(user_id)
  return redis.sha1hex(user_id)
end

-- The refusal for a device whose token was voided, or nil.
local function check_revoked(device)
  -- Revoking drops an install's connections, so a registered one needs no second look.
  if not device.issued_at or load_user(device.user_id).connections[device.connection or ""] then
    return nil
  end
  local fields = { pair(device.user_id, device.install_id), erased_field(device.user_id) }
  local at = redis.call("HMGET", prefix .. "revoked", unpack(fields))
  if (at[1] or at[2]) and device.issued_at <= math.max(at[1] or 0, at[2] or 0) then
    return refuse("unauthorized", "This install was signed out. Sign in again for a new token.")
  end
end

-- A batch's notices for one process go out together.
local notices = {}

local function notify(process, size, members)
  notices[process] = notices[process]
    or outgoing_list(function(list)
      redis.call("PUBLISH", "toolbridge:process:" .. process, list)
    end)
  notices[process](size, members)
end

local function notify_revoked(connection)
  notify(process_of(connection), 64, { '"connection":"', connection, '","revoked":true' })
end
