-- The sorted sets that lead to calls, written once for a batch, and the counts of open calls.
--   due: when the sweeper must next look    open, ended, and each user's open_key: by position

local additions, removals, state_counts = {}, {}, {}

-- Redis keeps a small sorted set as a flat list, which each addition walks from its start. One long
-- member, though removed at once, makes it a skip list for as long as it is in use.
local LONG_MEMBER = string.rep("-", 65)
local MANY_ADDITIONS = 8

local function write_index(command, key, arguments)
  guarded(redis.call, command, key, unpack(arguments))
end

-- The arguments that are waiting for a key's ZADD or ZREM.
local function pending(lists, key)
  local list = lists[key]
  if not list then
    list = { nil, nil } -- with room for one call, which spares it growing twice
    lists[key] = list
  end
  return list
end

local function drop_from_index(key, member)
  table.insert(pending(removals, key), member)
end

-- The budget keeps each list far shorter than `unpack` allows. Removals go last, as they are final.
when_batch_ends[#when_batch_ends + 1] = function()
  for key, arguments in pairs(additions) do
    if #arguments >= 2 * MANY_ADDITIONS and key:sub(-6) ~= ":ended" then -- which is large anyway
      table.insert(arguments, 1, LONG_MEMBER)
      table.insert(arguments, 1, "0")
      drop_from_index(key, LONG_MEMBER)
    end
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
  local count = call.count or 1
  if call.state then
    state_counts[call.state] = (state_counts[call.state] or 0) - count
  end
  if not call.finished_at then
    state_counts[state] = (state_counts[state] or 0) + count
  end
  call.state = state
end

-- A page's tools expire unannounced, so a call that waits for one is looked at this often.
local PAGE_CHECK_SECONDS = 1

local function schedule(call)
  local due, pickup_by = call.deadline, call.extra.pickup_by
  if pickup_by and pickup_by < due then
    due = pickup_by
  end
  if call.state == "running" and call.rules.idempotent and call.lease_until < due then
    due = call.lease_until
  elseif call.rules.page_id and call.state ~= "running" then
    due = math.min(due, now + PAGE_CHECK_SECONDS)
  end
  local list, score, one = pending(additions, prefix .. "due"), ms_text(due), call
  repeat
    local last = #list
    list[last + 1], list[last + 2], one = score, one.id, one.next_alike
  until not one
end

-- It follows the id in a user's index, so that an install finds its own calls without reading all.
local function first_target(call)
  return not call.extra.bound_in and call.install_id or ""
end

local function index_as_open(call)
  local of_user, of_shard = pending(additions, open_key(call.user_id)), pending(additions, prefix .. "open")
  local target, one = first_target(call), call
  repeat
    local user_last, shard_last, id, position = #of_user, #of_shard, one.id, one.position
    of_user[user_last + 1], of_user[user_last + 2] = position, id .. target
    of_shard[shard_last + 1], of_shard[shard_last + 2] = position, id
    one = one.next_alike
  until not one
end

local function index_as_ended(call)
  local of_user, of_shard = pending(removals, open_key(call.user_id)), pending(removals, prefix .. "open")
  local due, ended = pending(removals, prefix .. "due"), pending(additions, prefix .. "ended")
  local target, one = first_target(call), call
  repeat
    local id, last = one.id, #ended
    of_user[#of_user + 1], of_shard[#of_shard + 1], due[#due + 1] = id .. target, id, id
    ended[last + 1], ended[last + 2] = one.position, id
    one = one.next_alike
  until not one
end
