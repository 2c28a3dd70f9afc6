-- Reading the queues that _turns.lua describes.

local function seconds_until_due(its_prefix, queues)
  local soonest
  for _, queue in ipairs(queues) do
    local due = redis.call("ZRANGE", its_prefix .. queue, 0, 0, "WITHSCORES")[2]
    soonest = due and math.min(due - now, soonest or math.huge) or soonest
    spend(1000)
  end
  return soonest
end
