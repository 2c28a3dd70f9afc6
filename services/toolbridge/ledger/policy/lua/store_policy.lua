#!lua flags=allow-oom
-- store_policy: replaces the deployment's policy unless that is newer, and tells every process.
-- A stored policy opens with `since`: when its backend started, in microseconds.
-- Payload: a policy that was stored before; or, with `age`, that of a backend this many seconds old.
-- Replies: whichever of the two is given, as it is or would be stored.

local function since_of(policy)
  return tonumber((policy or ""):match('^{"since":(%d+)') or 0)
end

return each(function(age)
  local key, policy = prefix .. "current", payload(1)
  local stored_since = since_of(redis.call("GET", key))
  if age then
    -- A clock that was set back must not keep every new policy out.
    local since = stored_since > now_us and stored_since + 1 or now_us - age * 1000000
    policy = string.format('{"since":%d,', since) .. policy:sub(2)
  end
  if since_of(policy) >= stored_since then
    redis.call("SET", key, policy)
    redis.call("PUBLISH", "toolbridge:policy", "")
  end
  return policy
end)
