#!lua flags=allow-oom
-- sweep: open -> expired when overdue; running -> queued | failed when an idempotent lease lapses.
-- Replies: {at, more}.
-- include: installs/_users _calls

local PAGE_SIZE = 200
-- A sweeper that was away this long may have been cut off with every device.
local OUTAGE = 2
-- Time for devices to reconnect after an outage, however short their lease.
local MIN_GRACE = 5

local function lapse(call)
  local lease = call.lease or limits.default_lease
  local resumed_at = tonumber(redis.call("GET", prefix .. "resumed") or 0)
  local grace_until = resumed_at + math.max(lease, MIN_GRACE)
  if call.lease_until - lease < resumed_at and now < grace_until then
    call.lease_until = time_text(grace_until)
    store(call)
  elseif void_claim(call, "lease_lapsed") then
    set_state(call, "queued")
    commit(call, "queued")
  end
end

return each(function(item)
  if now - item.last_swept > OUTAGE then
    redis.call("SET", prefix .. "resumed", now, "PX", ms(limits.call_retention))
  end
  local due = redis.call("ZRANGE", prefix .. "due", "-inf", math.floor(now_us / 1000) - 1, "BYSCORE", "LIMIT", 0, PAGE_SIZE)
  for _, id in ipairs(due) do
    local call = load_call(id)
    if call and call.state == "running" and call.idempotent and has_passed(call.lease_until) then
      lapse(call)
    end
    if call and not call.finished_at then
      schedule(call)
    else
      redis.call("ZREM", prefix .. "due", id)
    end
  end
  return reply(cjson.encode({ at = now, more = #due == PAGE_SIZE }))
end)
