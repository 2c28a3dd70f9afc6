#!lua flags=allow-oom
-- get: reads a call, and may sign a process up for its ending or for all of its changes.
-- Replies: the call. Refuses: unknown_call.
-- include: installs/_users _calls

return each(function(item)
  local call = load_call(item.call_id)
  if not call then
    return unknown_call()
  end
  if item.watcher and not call.finished_at then
    call.watchers = call.watchers or {}
    local wanted = call.watchers[item.watcher]
    if wanted ~= item.wants and wanted ~= "changes" then
      call.watchers[item.watcher] = item.wants
      store(call)
    end
  end
  return reply((item.without_output and device_pieces or agent_pieces)(call))
end)
