#!lua flags=allow-oom
-- timeline: reads the events noted on a call.
-- Replies: {call, notes}. Refuses: unknown_call.
-- include: installs/_users _calls

return each(function(item)
  local call = load_call(item.call_id)
  if not call then
    return unknown_call()
  end
  local notes = redis.call("HGET", call_key(call.id), "timeline") or ""
  return reply('{"call":' .. statuses[call.id] .. ',"notes":[' .. notes .. "]}")
end)
