#!lua flags=no-writes
-- check_device: for requests whose own script runs outside the user's shard.
-- Refuses: unauthorized.
-- include: _users

return each(function(device)
  return check_revoked(device) or reply("null")
end)
