#!lua flags=allow-oom
-- disconnect: forgets a connection. No call changes.
-- include: _installs

return each(function(connection)
  disconnect(connection)
  return reply("null")
end)
