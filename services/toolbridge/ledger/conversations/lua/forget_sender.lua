#!lua flags=allow-oom
-- forget_sender: drops what an erased user's shard knows of their messages and conversations, and frees their quota.
-- include: installs/_quota _shard _senders

return each(function(item)
  redis.call("UNLINK", sender_keys(item.user_id))
  redis.call("UNLINK", list_key(item.user_id))
  forget_quota(item.user_id)
  return reply("null")
end)
