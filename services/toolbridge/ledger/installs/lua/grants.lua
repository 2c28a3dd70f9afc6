#!lua flags=allow-oom
-- grants: reads a user's grants, or withdraws some. A queued call meets the loss when claimed.
-- Replies: all grants, or the ones withdrawn. Refuses: unauthorized.
-- include: _users calls/_calls calls/_consent

return each(function(item)
  local refusal = item.device and check_revoked(item.device)
  if refusal then
    return refusal
  end
  if item.withdraw then
    return reply(json_list(drop_grants(item.user_id, item.install_id, item.tool)))
  end
  return reply(json_list(redis.call("HVALS", grants_key(item.user_id))))
end)
