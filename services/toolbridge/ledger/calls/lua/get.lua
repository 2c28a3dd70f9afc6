#!lua flags=allow-oom
-- get: reads a call, and may sign a process up for its "ending" or for all of its "changes".
-- Replies: the call. Refuses: unknown_call.
-- include: _calls

return each(function(call_id, without_output, watcher, wants)
  local call = load_call(call_id)
  if not call then
    return unknown_call()
  end
  if watcher then
    watch(call, watcher, wants)
  end
  return stored_answer(call, without_output)
end)
