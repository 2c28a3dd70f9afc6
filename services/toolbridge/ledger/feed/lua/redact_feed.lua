#!lua flags=allow-oom
-- redact_feed: copies one page of the feed to a draft, with a user's events blanked, and puts
-- the draft in the feed's place once it has caught up. A stream's entries cannot be edited, and
-- deleting them would lose the other users' events that share them.
-- Replies: "more" | "done" | "busy", which means that another erasure holds the draft.

local PAGE_SIZE = 16
local ABANDONED_AFTER = 10

local BLANK = cmsgpack.pack({ "erased" }) -- keeps the numbers of the events after it

-- The other events are copied as they are, because packing a list again would lose its nils.
local function redacted(changes, user_id)
  if not changes:find(user_id, 1, true) then
    return changes
  end
  local kind = changes:byte()
  local at = kind == 0xdd and 5 or kind == 0xdc and 3 or 1 -- past the list's length
  local pieces = { changes:sub(1, at) }
  while at ~= -1 do
    local next_at, change = cmsgpack.unpack_one(changes, at)
    pieces[#pieces + 1] = change[2] and change[2][2] == user_id and BLANK or changes:sub(at + 1, next_at)
    at = next_at
    spend(2000)
  end
  return table.concat(pieces)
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
  local entries
  repeat
    entries = redis.call("XRANGE", events, "(" .. after, "+", "COUNT", PAGE_SIZE)
    for _, entry in ipairs(entries) do
      local _, changes = guarded(redacted, entry[2][2], item.user_id)
      after = redis.call("XADD", draft, entry[1], "changes", changes or "\145" .. BLANK)
      spend(2000 + #entry[2][2])
    end
  until #entries < PAGE_SIZE or not spend(0)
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
