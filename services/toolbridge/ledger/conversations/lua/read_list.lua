#!lua flags=no-writes
-- read_list: up to `limit` of a user's conversations, from the latest or from below a score.
-- Replies: each one's id, followed by its score.
-- include: _shard _senders

return each(function(user_id, below, limit)
  local from = below and "(" .. below or "+inf"
  spend(500 * limit)
  return redis.call("ZRANGE", list_key(user_id), from, "-inf", "BYSCORE", "REV", "LIMIT", 0, limit, "WITHSCORES")
end)
