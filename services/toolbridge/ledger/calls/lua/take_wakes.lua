#!lua flags=allow-oom
-- take_wakes: hands out the due wakes of calls that wait for an offline install.
-- Each is held for `hold` seconds and then due again, so a sender that dies loses none.
-- Replies: {more, then for each wake {head, status, install_ids, attempt, held_until}}.
-- include: _calls

local PAGE_SIZE = 100
-- A wake names at most this many installs: those that declared last.
local MOST_NAMED = 1000

return each(function(item)
  local queue, attempts, wakes = prefix .. "wakes", prefix .. "wake-attempts", { 0 }
  local due = redis.call("ZRANGE", queue, "-inf", ms(now), "BYSCORE", "LIMIT", 0, PAGE_SIZE)
  for _, id in ipairs(due) do
    if #wakes > item.most or #wakes > 1 and not spend(0) then
      wakes[1] = 1
      break
    end
    local _, call = guarded(load_call, id)
    if not call or call.finished_at or call.state == "running" then
      redis.call("ZREM", queue, id)
      redis.call("HDEL", attempts, id)
    elseif is_reachable(call) then
      redis.call("ZADD", queue, ms(now + item.recheck), id)
    else
      local held_until, install_ids = ms(now + item.hold), call.install_id and { call.install_id } or candidates_of(call, false, MOST_NAMED)
      redis.call("ZADD", queue, held_until, id)
      wakes[#wakes + 1] = { call.head, call.status, install_ids, redis.call("HINCRBY", attempts, id, 1), held_until }
    end
  end
  wakes[1] = #due == PAGE_SIZE and 1 or wakes[1]
  return wakes
end)
