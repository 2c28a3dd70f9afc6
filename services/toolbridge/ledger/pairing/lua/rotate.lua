#!lua flags=allow-oom
-- rotate: gives a device code or refresh token a successor. All tokens here are digests.
-- The install's record has `chain`, which all of its tokens share, `used`, the last token that was
-- used, and `unused`, its successor. So the chain ends with the install, however that ends.
-- Replies: "rotated", "void", or "reused" for any other token of the chain.
-- include: installs/_installs

return each(function(item)
  local user_id, install_id = item.device.user_id, item.device.install_id
  local key = install_key(user_id, install_id)
  local chain, used, unused = unpack(redis.call("HMGET", key, "chain", "used", "unused"))
  -- Only a device code comes with the time of its approval, and may begin a chain.
  if check_revoked(item.device) or (chain or item.device.issued_at and item.chain) ~= item.chain then
    return reply('"void"')
  elseif chain and item.token ~= used and item.token ~= unused then
    return reply('"reused"')
  end
  redis.call("HSET", key, "chain", item.chain, "used", item.token, "unused", item.successor)
  if item.name then
    redis.call("HSET", key, "name", item.name)
  end
  touch_install(user_id, install_id)
  return reply('"rotated"')
end)
