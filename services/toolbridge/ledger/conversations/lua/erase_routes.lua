#!lua flags=allow-oom
-- erase_routes: turns a page of the shard's kept routes to a user into refusals.
-- Deleting them would let a repeated invocation be routed anew, to whoever is left.
-- Replies: whether there is more to do.

local PAGE_SIZE = 1000
local ERASED = '{"code":"no_target","message":"The person whom this was for has been erased."}'

return each(function(item)
  local popped = redis.call("ZPOPMIN", prefix .. "routes:" .. item.user_id, PAGE_SIZE)
  for i = 1, #popped, 2 do
    redis.call("SET", prefix .. "route:" .. popped[i], ERASED, "XX", "KEEPTTL")
  end
  spend(1000 + 500 * #popped)
  return reply(#popped == 2 * PAGE_SIZE)
end)
