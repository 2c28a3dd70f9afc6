#!lua flags=allow-oom
-- update_list: gives a conversation its place in one user's list, or without `updated` removes it.
-- With `kept_bytes` it was deleted, and the user is charged no more than that for it.
-- include: installs/_quota _shard _senders

return each(function(user_id, id, updated, kept_bytes)
  if updated then
    list_for(user_id, id, tonumber(updated))
  else
    redis.call("ZREM", list_key(user_id), id)
  end
  if kept_bytes then
    local name = conversation_charge(id)
    local charged = redis.call("HGET", (timed_quota_keys(user_id)), name) or 0
    lower_timed_charge(user_id, name, math.max(0, charged - kept_bytes))
  end
  spend(3000)
  return reply("null")
end)
