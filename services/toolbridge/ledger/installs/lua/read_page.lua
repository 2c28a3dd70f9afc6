#!lua flags=no-writes
-- read_page: the entries of a page's tools.
-- Replies: each tool's name, followed by its entry.
-- include: _users

return each(function(user_id, install_id, page_id)
  local key, found = set_key(user_id, page_name(install_id, page_id)), {}
  for name in (redis.call("HGET", key, "names") or ""):gmatch("%S+") do
    found[#found + 1], found[#found + 2] = name, redis.call("HGET", key, "tool:" .. name)
  end
  spend(2000 + 750 * #found)
  return found
end)
