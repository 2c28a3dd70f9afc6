#!lua flags=allow-oom
-- name_conversation: gives a conversation of format 1 its agent, its title and its place in lists.
-- include: conversations/_shard conversations/_conversations

return each(function(id, title, titled_by)
  local head = key_of("head", id)
  if last_of(id) and redis.call("HEXISTS", head, "updated") == 0 then
    if titled_by or redis.call("HEXISTS", head, "latest") == 1 then
      redis.call("HSET", head, "agent", "default")
    end
    if title then
      redis.call("HSET", head, "title", title, "titled_by", titled_by)
    end
    ask_to_relist(id, tonumber(redis.call("ZSCORE", prefix .. "conversations", id) or now_us))
  end
  return reply("null")
end)
