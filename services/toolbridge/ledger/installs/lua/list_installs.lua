#!lua flags=no-writes
-- list_installs: the ids of a page of a user's installs, in no order.
-- Replies: {cursor, [install, last seen, ...]}; the cursor is "0" after the last page.
-- include: _users

return each(function(user_id, cursor)
  spend(128 * 500)
  return redis.call("ZSCAN", installs_key(user_id), cursor, "COUNT", 128)
end)
