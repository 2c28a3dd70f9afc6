#!lua flags=allow-oom
-- advance: moves an upload from the offset `from` to `to`, where it has these `segments`.
-- With `sha256` the file is finished. Of two writers that began at one offset, the first wins.
-- Replies: null. Refuses: unknown_file, wrong_offset, unauthorized, quota_exceeded.
-- include: _files

return each(function(id, device, from, to, segments, sha256, seconds)
  local key = file_key(id)
  local user_id, offset, charged, is_finished = unpack(redis.call("HMGET", key, "user_id", "offset", "charged", "sha256"))
  if not user_id then
    return unknown_file()
  elseif is_finished or tonumber(offset) ~= from then
    return refuse("wrong_offset", "Another request has taken the upload to offset " .. offset .. ".")
  end
  local unreserved = charged and to - charged or 0
  local refusal = device and check_revoked(device) or unreserved > 0 and check_file_quota(user_id, unreserved)
  if refusal then
    return refusal
  elseif unreserved > 0 then
    charge_file(id, user_id, unreserved)
  end
  redis.call("HSET", key, "offset", to, "segments", segments)
  if sha256 then
    redis.call("HSET", key, "sha256", sha256, "length", to)
  end
  add_to_sum(file_bytes_key(), to - from)
  keep_for(id, seconds)
  spend(8000 + #segments)
  return reply("null")
end)
