#!lua flags=no-writes
-- list_installs: up to `most` ids of a user's installs, in order, from the first after `after`.
-- Replies: the ids. Some may be of installs that have lapsed.
-- include: _users _offers

return each(function(user_id, after, most)
  local from, to = "(" .. EVERY_INSTALL .. " " .. after, "(" .. EVERY_INSTALL .. "!"
  local ids = redis.call("ZRANGE", offers_key(user_id), from, to, "BYLEX", "LIMIT", 0, most)
  for place, member in ipairs(ids) do
    ids[place] = member:sub(#EVERY_INSTALL + 2)
  end
  spend(500 * #ids)
  return ids
end)
