-- The calls that the sweeper must look at, and when it last came back from an outage.

-- A sweeper that was away this long may have been cut off with every device.
local OUTAGE = 2

local function note_outage_since(last_checked)
  if now - last_checked > OUTAGE then
    redis.call("SET", prefix .. "resumed", now, "PX", ms_text(limits.call_retention))
  end
end

local function last_resumed()
  return tonumber(redis.call("GET", prefix .. "resumed") or 0)
end

local function due_calls(count)
  return redis.call("ZRANGE", prefix .. "due", "-inf", ms_text(now - 0.002), "BYSCORE", "LIMIT", "0", count)
end
