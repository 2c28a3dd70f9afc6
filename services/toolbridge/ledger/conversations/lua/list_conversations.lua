#!lua flags=allow-oom
-- list_conversations: a shard's conversations that were written to after a cursor, oldest first.
-- A `watcher` keeps its cursor here: `after` moves it, and without `after` it is used.
-- With `about`, only those that hold something about that user are named.
-- Replies: {ids, cursor}. The cursor is null when there was nothing after the last one.
-- include: _shard _conversations

local PAGE_SIZE = 256

return each(function(item)
  local cursors, after = prefix .. "conversation-watchers", item.after
  if item.watcher and after then
    redis.call("HSET", cursors, item.watcher, after)
    redis.call("PEXPIRE", cursors, ms(limits.conversation_retention))
  elseif item.watcher then
    after = redis.call("HGET", cursors, item.watcher)
  end
  local from, ids = "(" .. (after or 0), {}
  local found =
    redis.call("ZRANGE", prefix .. "conversations", from, "+inf", "BYSCORE", "LIMIT", 0, PAGE_SIZE, "WITHSCORES")
  for i = 1, #found, 2 do
    if not item.about or redis.call("SISMEMBER", key_of("about", found[i]), item.about) == 1 then
      ids[#ids + 1] = cjson.encode(found[i])
    end
  end
  spend(3000 + 300 * #found)
  local cursor = #found > 0 and string.format('"%.0f"', found[#found]) or "null"
  return reply('{"ids":' .. json_list(ids) .. ',"cursor":' .. cursor .. "}")
end)
