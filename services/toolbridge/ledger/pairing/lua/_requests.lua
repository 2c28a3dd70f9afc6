-- A device's request to be paired, in the shard of its user code.

-- Hash: `pairing` (JSON, as Pairing in protocol/pairing.py), `device_code` (its digest), `polled_at`.
local function request_key(user_code)
  return prefix .. "pairing:" .. user_code
end

local function read_request(user_code)
  local stored = redis.call("HMGET", request_key(user_code), "pairing", "device_code", "polled_at")
  return stored[1] and cjson.decode(stored[1]), stored[2], stored[3]
end
