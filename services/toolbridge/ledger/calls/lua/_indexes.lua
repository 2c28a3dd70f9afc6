-- The sorted sets that lead to calls, written once for a batch, and the counts of open calls.
--   due: when the sweeper must next look    open, ended, and each user's open_key: by position

local additions, removals, state_counts = {}, {}, {}

local function write_index(command, key, arguments)
  guarded(redis.call, command, key, unpack(arguments))
end

local function add_to_index(key, score, member)
  local arguments = additions[key]
  if not arguments then
    additions[key] = { score, member }
  else
    arguments[#arguments + 1] = score
    arguments[#arguments + 1] = member
  end
end

local function drop_from_index(key, member)
  local members = removals[key]
  if not members then
    removals[key] = { member }
  else
    members[#members + 1] = member
  end
end

-- The budget keeps each list far shorter than `unpack` allows. Removals go last, as they are final.
when_batch_ends[#when_batch_ends + 1] = function()
  for key, arguments in pairs(additions) do
    write_index("ZADD", key, arguments)
  end
  for key, members in pairs(removals) do
    write_index("ZREM", key, members)
  end
  for state, difference in pairs(state_counts) do
    if difference ~= 0 then
      redis.call("HINCRBY", KEYS[1] .. "state-counts", state, string.format("%d", difference))
    end
  end
end

local function set_state(call, state)
  if call.state then
    state_counts[call.state] = (state_counts[call.state] or 0) - 1
  end
  if not call.finished_at then
    state_counts[state] = (state_counts[state] or 0) + 1
  end
  call.state = state
end

local function schedule(call)
  local due, pickup_by = call.deadline, call.extra.pickup_by
  if pickup_by and pickup_by < due then
    due = pickup_by
  end
  if call.state == "running" and call.rules.idempotent and call.lease_until < due then
    due = call.lease_until
  end
  add_to_index(prefix .. "due", ms_text(due), call.id)
end

-- With the target that the call was made with, so that an install finds its own without reading all.
local function open_member(call)
  return call.install_id and not call.extra.bound_in and call.id .. call.install_id or call.id
end
