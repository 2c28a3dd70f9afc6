#!lua flags=allow-oom
-- end: any open state -> cancelled, or the final state that a dialect's own rules call for.
-- Replies: the call as it now stands. Refuses: unknown_call.
-- include: installs/_users _calls

return each(function(item)
  local call = load_call(item.call_id)
  if not call then
    return unknown_call()
  end
  if not call.finished_at then
    finish(call, item.state, item.error)
  end
  return reply(agent_pieces(call))
end)
