#!lua flags=allow-oom
-- update_list: gives a conversation its place in one user's list, or removes it if it has had no
-- message since `removed`. With `kept_bytes` the user is then charged no more than that for it.
-- include: installs/_quota _shard _senders

return each(function(user_id, id, updated, removed, kept_bytes)
  spend(3000)
  if updated then
    list_for(user_id, id, tonumber(updated))
  elseif removed and tonumber(redis.call("ZSCORE", list_key(user_id), id) or 0) <= tonumber(removed) then
    redis.call("ZREM", list_key(user_id), id)
    local name = conversation_charge(id)
    local charged = kept_bytes and redis.call("HGET", (timed_quota_keys(user_id)), name)
    if charged then
      lower_timed_charge(user_id, name, math.max(0, charged - kept_bytes))
    end
  end
  return reply("null")
end)
