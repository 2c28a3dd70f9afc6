-- The notices that a batch publishes to processes (see notices.py). Each message is a msgpack list,
-- put together from pieces that are stored as msgpack already, four for each element.

local NIL = "\192"
local notices = {}

-- The elements of a list of pieces, from one number up to another. The piece before them is lost.
local function packed_list(pieces, first, last)
  pieces[4 * first - 4] = struct.pack(">BH", 0xdc, last - first + 1)
  return table.concat(pieces, "", 4 * first - 4, 4 * last)
end

-- The pieces for a process, with the sum of their lengths as `bytes`.
local function notices_to(process)
  notices[process] = notices[process] or { bytes = 0 }
  return notices[process]
end

-- In parts, because past 8 KiB Lua hashes a string twice.
when_batch_ends[#when_batch_ends + 1] = function()
  for process, pieces in pairs(notices) do
    local count = #pieces / 4
    local at_once = math.ceil(count / math.ceil(pieces.bytes / 7500))
    for first = 1, count, at_once do
      redis.call("PUBLISH", "toolbridge:notices:" .. process, packed_list(pieces, first, math.min(first + at_once - 1, count)))
    end
  end
end

-- `event` is "revoked" or "tools_changed".
local function tell_connections(install, event, except)
  for connection in install.connections:gmatch("%S+") do
    if connection ~= except then
      local pieces = notices_to(process_of(connection))
      local last = #pieces
      pieces[last + 1], pieces[last + 2], pieces[last + 3], pieces[last + 4] = cmsgpack.pack({ event, connection }), "", "", ""
      pieces.bytes = pieces.bytes + 64
      spend(64)
    end
  end
end
