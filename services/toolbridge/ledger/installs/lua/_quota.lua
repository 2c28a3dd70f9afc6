-- What a user's devices have stored, counted against `limits.max_device_bytes_per_user`.
-- These keys are in the user's shard, wherever the data is.
-- A lasting charge stays until it is released. A timed one has a name, and ends by itself.

-- Hash: "" -> the sum of the lasting charges. It is renewed, and forgotten, with the user's installs.
local function quota_key(user_id)
  return prefix .. "quota:" .. user_id
end

local function timed_quota_keys(user_id)
  -- A hash of name -> bytes, with their sum under "", and a sorted set of name -> when it ends.
  return prefix .. "quota-timed:" .. user_id, prefix .. "quota-ends:" .. user_id
end

-- Releases a page of the timed charges that have ended. Returns whether there were any.
local function release_ended_charges(user_id)
  local amounts, ends = timed_quota_keys(user_id)
  local names, sum = redis.call("ZRANGE", ends, "-inf", now, "BYSCORE", "LIMIT", 0, 200), 0
  if #names == 0 then
    return false
  end
  for _, bytes in ipairs(redis.call("HMGET", amounts, unpack(names))) do
    sum = sum - (bytes or 0)
  end
  redis.call("HDEL", amounts, unpack(names))
  redis.call("ZREM", ends, unpack(names))
  if redis.call("HINCRBY", amounts, "", sum) <= 0 then
    redis.call("UNLINK", amounts, ends)
  end
  spend(500 * #names)
  return true
end

-- The refusal if `bytes` more would not fit, or nil.
local function check_quota(user_id, bytes)
  local most, used = limits.max_device_bytes_per_user or math.huge, 0
  local lasting, amounts = redis.call("HGET", quota_key(user_id), "") or 0, timed_quota_keys(user_id)
  for _ = 1, 5 do
    local may_release_more = release_ended_charges(user_id)
    used = lasting + (redis.call("HGET", amounts, "") or 0)
    if used + bytes <= most then
      return nil
    elseif not may_release_more then
      break
    end
  end
  local message = "This user's devices have stored about %.0f bytes, and this takes %.0f more. "
    .. "The limit is %.0f (--max-device-bytes-per-user)."
  return refuse("quota_exceeded", string.format(message, used, bytes, most))
end

-- Makes a lasting charge, or returns the refusal. A negative amount releases, and is never refused.
local function charge_quota(user_id, bytes)
  local refusal = bytes > 0 and check_quota(user_id, bytes)
  if refusal or bytes == 0 then
    return refusal or nil
  end
  if redis.call("HINCRBY", quota_key(user_id), "", bytes) > 0 then
    redis.call("PEXPIRE", quota_key(user_id), ms(limits.install_retention))
  else
    redis.call("HDEL", quota_key(user_id), "")
  end
end

-- Adds to the timed charge of this name, up to `at_most`. All of it then ends in `seconds`.
-- It refuses nothing: ask `check_quota` first.
local function add_timed_charge(user_id, name, bytes, seconds, at_most)
  local amounts, ends = timed_quota_keys(user_id)
  local excess = redis.call("HINCRBY", amounts, name, bytes) - (at_most or math.huge)
  if excess > 0 then
    redis.call("HINCRBY", amounts, name, -excess)
  end
  redis.call("HINCRBY", amounts, "", bytes - math.max(excess, 0))
  redis.call("ZADD", ends, now + seconds, name)
  if redis.call("PTTL", ends) < ms(seconds) then
    redis.call("PEXPIRE", amounts, ms_text(seconds))
    redis.call("PEXPIRE", ends, ms_text(seconds))
  end
end

local function lower_timed_charge(user_id, name, bytes)
  local amounts, ends = timed_quota_keys(user_id)
  local charged = tonumber(redis.call("HGET", amounts, name)) or 0
  local released = math.min(bytes, charged)
  if released == 0 then
    return
  elseif redis.call("HINCRBY", amounts, "", -released) <= 0 then
    redis.call("UNLINK", amounts, ends)
  elseif released < charged then
    redis.call("HINCRBY", amounts, name, -released)
  else
    redis.call("HDEL", amounts, name)
    redis.call("ZREM", ends, name)
  end
end

local function forget_quota(user_id)
  redis.call("HDEL", quota_key(user_id), "")
  redis.call("UNLINK", timed_quota_keys(user_id))
end
