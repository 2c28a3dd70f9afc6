-- Lists that a batch sends out, and the notices that it publishes to processes (see notices.py).
-- They are msgpack, put together from pieces that are stored as msgpack already.

local NIL = "\192"

-- Returns a function that adds one element: its size, and up to four pieces that make it up.
-- The list goes to `send` in parts, because past 8 KiB Lua hashes a string twice.
local function outgoing_list(send)
  local pieces, last, count, bytes = { "" }, 1, 0, 0
  local function flush()
    if count > 0 then
      pieces[1] = struct.pack(">BH", 0xdc, count)
      local list = table.concat(pieces, "", 1, last)
      last, count, bytes = 1, 0, 0
      send(list)
    end
  end
  when_batch_ends[#when_batch_ends + 1] = flush
  return function(size, a, b, c, d)
    if bytes + size > 8000 then
      flush()
    end
    pieces[last + 1], pieces[last + 2], pieces[last + 3], pieces[last + 4] = a, b, c, d
    last = last + (d and 4 or c and 3 or b and 2 or 1)
    count, bytes, spent = count + 1, bytes + size, spent + size
  end
end

local notices = {}

-- The function that adds to a process's notices, which go out together.
local function notices_to(process)
  notices[process] = notices[process]
    or outgoing_list(function(list)
      redis.call("PUBLISH", "toolbridge:notices:" .. process, list)
    end)
  return notices[process]
end

-- `event` is "revoked" or "tools_changed".
local function tell_connections(install, event, except)
  for connection in install.connections:gmatch("%S+") do
    if connection ~= except then
      notices_to(process_of(connection))(64, cmsgpack.pack({ event, connection }))
    end
  end
end
