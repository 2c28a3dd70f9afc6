#!lua flags=allow-oom
-- store_policy: replaces the deployment's policy, and tells every process to read it.

return each(function(item)
  redis.call("SET", prefix .. "current", item.policy)
  redis.call("PUBLISH", "toolbridge:policy", "")
  return reply("null")
end)
