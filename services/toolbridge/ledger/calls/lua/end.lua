#!lua flags=allow-oom
-- end: any open state -> cancelled, or the final state that a dialect's own rules call for.
-- Replies: the call as it now stands. Refuses: unknown_call.
-- include: _calls

return each(function(call_id, state, failure)
  local call = load_call(call_id)
  if not call then
    return unknown_call()
  end
  if not call.finished_at then
    finish(call, state, failure)
  end
  return stored_answer(call)
end)
