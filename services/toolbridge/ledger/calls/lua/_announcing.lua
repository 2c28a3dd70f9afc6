-- Announces a call's change to its devices, to whoever waits for it, and to the relay.

local function changed_key(user_id) -- sorted set of recent changes, for users who poll
  return prefix .. "changed:" .. user_id
end

-- An install that never declared has the catalog. A call has a `schema` if its tool is not in that.
local function has_tool(call, install)
  return install.tools[call.tool] or not (install.declared or call.rules.schema)
end

local function candidates_of(call, only_online, most)
  return installs_with(call.user_id, call.tool, not call.rules.schema, only_online, most)
end

local function is_reachable(call)
  if call.install_id then
    return is_online(load_install(call.user_id, call.install_id))
  end
  return candidates_of(call, true, 1)[1] ~= nil
end

-- Each of these opens a msgpack list and gives its first member.
local FOR_WATCHERS, FOR_INSTALL, FOR_USER = "\148\161w", "\149\161i", "\149\161u"

local changes_noted = 0

local function note_for_polls(call)
  local key, retention, one = changed_key(call.user_id), limits.call_retention, call
  repeat
    changes_noted = changes_noted + 1 -- no two scores are alike, so each is an exact cursor
    redis.call("ZADD", key, string.format("%d", now_us + changes_noted), one.id)
    one = one.next_alike
  until not one
  redis.call("ZREMRANGEBYSCORE", key, "-inf", now_us - retention * 1000000)
  redis.call("PEXPIRE", key, ms_text(retention))
end

-- Adds an element for each call: `opening`, its head and status, and then its payload of that `name`
-- if it has at most so many bytes, or else `closing`.
local function add_elements(pieces, call, opening, closing, name, most)
  local last, bytes, status, one = #pieces, 0, call.status, call
  repeat
    local head, text = one.head, name and (one[name] or small_payload(call, one, name))
    text = text and #text <= most and text or closing
    pieces[last + 1], pieces[last + 2], pieces[last + 3], pieces[last + 4] = opening, head, status, text
    last, bytes, one = last + 4, bytes + #head + #text, one.next_alike
  until not one
  bytes = bytes + (#opening + #status) * (call.count or 1)
  pieces.bytes, spent = pieces.bytes + bytes, spent + bytes
end

-- One notice to each process, which passes it to its own connections. Redis drops a subscriber
-- that falls behind, so arguments that would add up to much are left out, and then fetched.
local function tell_processes(call, processes, opening, except)
  opening = opening .. (except and cmsgpack.pack(except) or NIL)
  for i = 1, #processes do
    add_elements(notices_to(processes[i]), call, opening, NIL, "arguments", MAX_SMALL_PAYLOAD / #processes)
  end
end

local function tell_user(call, except)
  local processes = {}
  for _, field in ipairs(redis.call("HKEYS", user_key(call.user_id))) do
    if field == "polls" then
      note_for_polls(call)
    else
      processes[#processes + 1] = field
    end
  end
  tell_processes(call, processes, FOR_USER, except)
end

local function tell_install(call, except)
  local install = load_install(call.user_id, call.install_id)
  if install.polled_at then
    note_for_polls(call)
  end
  if install.connections == (except and except .. " " or "") then
    return
  end
  if not install.processes or install.processes_of ~= install.connections then
    local processes, is_listed = {}, {}
    for process in install.connections:gmatch("(%x+)%S+") do
      processes[#processes + 1], is_listed[process] = not is_listed[process] and process or nil, true
    end
    install.processes, install.processes_of = processes, install.connections
  end
  tell_processes(call, install.processes, FOR_INSTALL, except)
end

-- Without the arguments, which whoever waits for a call has already.
local function tell_watcher(call, process)
  add_elements(notices_to(process), call, FOR_WATCHERS, NIL, "result", MAX_SMALL_PAYLOAD)
end

-- The outbox is written with the change itself, so that the relay misses none. An outcome's small
-- payloads go in a field of their own, which is not copied to the feed.
local for_relay, outcomes = { bytes = 0 }, {}

local function write_outbox()
  if #for_relay == 0 then
    return
  end
  local fields = { "changes", packed_list(for_relay, 1, #for_relay / 4) }
  if #outcomes > 0 then
    fields[3], fields[4] = "payloads", packed_list(outcomes, 1, #outcomes / 4)
  end
  for_relay, outcomes = { bytes = 0 }, {}
  redis.call("XADD", KEYS[1] .. "changes", "*", unpack(fields))
end
when_batch_ends[#when_batch_ends + 1] = write_outbox

-- Comes just before the ending of `one` is announced.
local function add_outcome(call, one)
  local arguments, result = small_payload(call, one, "arguments") or NIL, small_payload(call, one, "result") or NIL
  local last, bytes = #outcomes, #arguments + #result
  outcomes[last + 1], outcomes[last + 2], outcomes[last + 3], outcomes[last + 4] = "\147\217\32", one.id, arguments, result
  for_relay.bytes, spent = for_relay.bytes + bytes, spent + bytes
end

local openings = {}

local function tell_relay(call, event)
  openings[event] = openings[event] or "\148" .. cmsgpack.pack(event)
  local is_offline = not call.finished_at and call.state ~= "running" and not is_reachable(call)
  add_elements(for_relay, call, openings[event], is_offline and "\195" or "\194")
  if for_relay.bytes > 7500 then
    write_outbox()
  end
end

-- `except` is the connection that made the change, and knows already.
local function announce(call, event, except)
  tell_relay(call, event)
  -- The change that binds a call also goes to the installs that lose it.
  if not call.install_id or call.extra.bound_in == call.revision then
    tell_user(call, except)
  else
    tell_install(call, except)
  end
  if call.watcher and call.finished_at then
    tell_watcher(call, call.watcher)
  end
  if call.extra.watchers then
    for process, wants in pairs(call.extra.watchers) do
      if wants == "changes" or call.finished_at then
        tell_watcher(call, process)
      end
    end
  end
end
