#!lua flags=allow-oom
-- read_offer: what a request for one tool must be checked against, for an install or for any.
-- Replies: {basis, the digest of its schema, its definition}; the last two are "" if it has none.
-- include: _users _offers

return each(function(user_id, install_id, tool, page_id)
  local basis, entry = basis_for(user_id, install_id, tool, page_id)
  local definition = entry and redis.call("HGET", set_key(user_id, entry:sub(1, 16)), "d:" .. tool) or ""
  spend(2000 + #definition)
  return { basis, entry and entry:sub(33, 48) or "", definition }
end)
