#!lua flags=allow-oom
-- relist: hands out pages of the members whose lists lag behind the shard's conversations.
-- `done` names the pages of the last answer, each with the cursor that it gave. A conversation
-- leaves the queue only after its last page, and only if it has not changed since its first.
-- Replies: a list of Relisting (lists.py).
-- include: _shard _conversations _relisting

local CONVERSATIONS_AT_ONCE = 32

local function note_done(queue, id, cursor)
  local head = key_of("head", id)
  if cursor ~= "0" and last_of(id) then
    redis.call("HSET", head, "relist_cursor", cursor)
  else
    redis.call("HDEL", head, "relist_cursor")
    if redis.call("HEXISTS", head, "must_relist") == 0 then
      return redis.call("ZREM", queue, id)
    end
  end
  redis.call("ZADD", queue, "XX", now, id) -- to the back, so that a large group holds up no other
end

local function next_page(id)
  local cursor = redis.call("HGET", key_of("head", id), "relist_cursor")
  if not cursor then
    redis.call("HDEL", key_of("head", id), "must_relist")
  end
  return relisting_of(id, cursor or "0")
end

return each(function(done)
  local queue, pages = prefix .. "conversations-to-relist", {}
  for id, cursor in pairs(done) do
    guarded(note_done, queue, id, cursor)
  end
  for _, id in ipairs(redis.call("ZRANGE", queue, 0, CONVERSATIONS_AT_ONCE - 1)) do
    local _, page = guarded(next_page, id)
    pages[#pages + 1] = page
    if not page then
      redis.call("ZREM", queue, id)
    end
    if not spend(0) then
      break
    end
  end
  return reply(json_list(pages))
end)
