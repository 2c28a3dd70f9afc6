#!lua flags=allow-oom
-- redact_feed: copies one page of the feed to a draft, with a user's events blanked, and puts
-- the draft in the feed's place once it has caught up. A stream's entries cannot be edited, and
-- deleting them would lose the other users' events that share them.
-- Replies: "more" | "done" | "busy", which means that another erasure holds the draft.

local PAGE_SIZE = 200
local ABANDONED_AFTER = 10

local function redacted(changes, user_id)
  if not changes:find(cjson.encode(user_id), 1, true) then
    return changes
  end
  local list = cjson.decode(changes)
  for index, change in ipairs(list) do
    if type(change.call) == "table" and change.call.user_id == user_id then
      list[index] = { event = "erased" } -- keeps the numbers of the events after it
    end
  end
  return cjson.encode(list)
end

return each(function(item)
  local events, draft, progress = prefix .. "events", prefix .. "draft", prefix .. "drafting"
  local holder, after = unpack(redis.call("HMGET", progress, "holder", "after"))
  if holder and holder ~= item.holder then
    return reply('"busy"')
  end
  if not (after and redis.call("EXISTS", draft) == 1) then
    after = "0-0"
    redis.call("UNLINK", draft)
  end
  local entries = redis.call("XRANGE", events, "(" .. after, "+", "COUNT", PAGE_SIZE)
  for _, entry in ipairs(entries) do
    after = redis.call("XADD", draft, entry[1], "changes", redacted(entry[2][2], item.user_id))
  end
  if #entries == PAGE_SIZE then
    redis.call("HSET", progress, "holder", item.holder, "after", after)
    redis.call("EXPIRE", progress, ABANDONED_AFTER)
    redis.call("EXPIRE", draft, ABANDONED_AFTER)
    return reply('"more"')
  end
  if after ~= "0-0" then
    redis.call("RENAME", draft, events)
    redis.call("PERSIST", events)
  end
  redis.call("DEL", progress)
  return reply('"done"')
end)
