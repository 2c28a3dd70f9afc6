#!lua
-- create: begins an upload, and for a device reserves its `length`, if that is known.
-- Replies: null. Refuses: unauthorized, quota_exceeded.
-- include: _files

return each(function(file, device, seconds)
  local id, user_id, length = file.id, file.user_id, file.length or 0
  if device then
    local refusal = check_revoked(device) or check_file_quota(user_id, length) or charge_quota(user_id, RECORD_BYTES)
    if refusal then
      return refusal
    end
    charge_file(id, user_id, length)
  end
  for field, value in pairs(file) do
    redis.call("HSET", file_key(id), field, value)
  end
  redis.call("SADD", files_key(user_id), id)
  keep_for(id, seconds)
  spend(15000)
  return reply("null")
end)
