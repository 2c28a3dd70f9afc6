#!lua flags=allow-oom
-- purge: drops an erased user's ended calls, or their installs' revocations, from one page of
-- the shard's index. A call's `used` key stays, so that a retry of it cannot run the tool again.
-- Replies: {cursor, dropped}; the cursor is "0" after the last page.
-- include: installs/_users _record _chunks

local PAGE_SIZE = 32 -- freeing a call with large payloads takes a tenth of a millisecond

local function drop_calls(item)
  local index, dropped = prefix .. "ended", 0
  local page = redis.call("ZSCAN", index, item.cursor, "MATCH", "*" .. item.id_suffix, "COUNT", PAGE_SIZE)
  for i = 1, #page[2], 2 do
    local id = page[2][i]
    local _, call = guarded(read_call, id)
    -- Two users' ids can end alike.
    if call and call.user_id == item.user_id then
      dropped = dropped + redis.call("UNLINK", call_key(id))
      redis.call("UNLINK", chunks_key(id))
      redis.call("SET", used_key(id), "", "PX", ms_text(limits.call_retention), "NX")
      redis.call("ZREM", index, id)
      redis.call("ZREM", prefix .. "wakes", id)
      redis.call("HDEL", prefix .. "wake-attempts", id)
    end
  end
  return page[1], dropped
end

-- These name the user, and the erasure's own revocation covers them all.
local function drop_revocations(item)
  local index, start, dropped = prefix .. "revoked", pair(item.user_id, ""), 0
  local erased_at = tonumber(redis.call("HGET", index, erased_field(item.user_id)) or 0)
  local page = redis.call("HSCAN", index, item.cursor, "COUNT", PAGE_SIZE)
  for i = 1, #page[2], 2 do
    if page[2][i]:sub(1, #start) == start and tonumber(page[2][i + 1]) <= erased_at then
      dropped = dropped + redis.call("HDEL", index, page[2][i])
    end
  end
  return page[1], dropped
end

return each(function(item)
  local cursor, dropped = (item.what == "calls" and drop_calls or drop_revocations)(item)
  return reply(cjson.encode({ cursor = cursor, dropped = dropped }))
end)
