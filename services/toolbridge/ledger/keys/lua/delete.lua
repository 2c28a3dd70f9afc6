#!lua flags=allow-oom
-- delete: removes a key.
-- Replies: null. Refuses: not_found.
-- include: _keys

return each(function(id, caller)
  local stored = redis.call("HGET", keys_key(), id)
  if redis.call("HDEL", keys_key(), id) == 0 then
    return refuse("not_found", "There is no key with that id.")
  end
  redis.call("ZREM", expiries_key(), id)
  note_change(id)
  guarded(audit_key, stored, "deleted", caller)
  return reply("null")
end)
