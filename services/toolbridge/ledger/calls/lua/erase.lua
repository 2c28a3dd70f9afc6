#!lua flags=allow-oom
-- erase: voids every token issued to a user so far. Then, a page at a time, their open calls ->
-- cancelled, and their installs, tools and grants go. `purge` drops the calls themselves.
-- Replies: {installs, after}; `after` is there while there is more to do.
-- include: _calls installs/_installs

return each(function(user_id, after)
  redis.call("HSET", prefix .. "revoked", erased_field(user_id), string.format("%.6f", now_us / 1000000))
  local answer = { installs = 0 }
  answer.after = visit_open_calls(user_id, nil, after, function(call)
    finish(call, "cancelled", { code = "install_revoked", message = "The user was erased." })
  end)
  if answer.after then
    return reply(cjson.encode(answer))
  end
  for _, install_id in ipairs(redis.call("ZRANGE", installs_key(user_id), 0, 63)) do
    if not guarded(forget_install, user_id, install_id) then
      redis.call("UNLINK", install_key(user_id, install_id))
      redis.call("ZREM", installs_key(user_id), install_id)
    end
    answer.installs = answer.installs + 1
    if not spend(0) then
      break
    end
  end
  if redis.call("EXISTS", installs_key(user_id)) == 1 then
    answer.after = after
  else
    redis.call("UNLINK", user_key(user_id), grants_key(user_id), open_key(user_id), changed_key(user_id))
    redis.call("UNLINK", offers_key(user_id), quota_key(user_id))
    forget_quota(user_id)
  end
  return reply(cjson.encode(answer))
end)
