#!lua flags=allow-oom
-- disconnect: forgets a connection. No call changes.
-- include: users installs

return each(function(item)
  disconnect(process_of(item.connection), item.connection)
  return reply("null")
end)
