#!lua flags=allow-oom
-- disconnect: forgets a connection. No call changes.
-- include: _users _installs

return each(function(item)
  disconnect(process_of(item.connection), item.connection)
  return reply("null")
end)
