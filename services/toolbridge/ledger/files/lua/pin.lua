#!lua flags=allow-oom
-- pin: keeps a user's finished files for a call or message that is about to be stored. All or none.
-- The pin is first checked when that must long have happened.
-- Replies: the time of that check, and then each file's fields and values. Refuses: unknown_file.
-- include: _files

local STORING_SECONDS = math.min(60, limits.file_retention)

return each(function(ids, user_id, pin)
  local answer = { string.format("%.3f", now + STORING_SECONDS) }
  for _, id in ipairs(ids) do
    local owner, is_finished = unpack(redis.call("HMGET", file_key(id), "user_id", "sha256"))
    if owner ~= user_id or not is_finished then
      return unknown_file()
    end
  end
  for i, id in ipairs(ids) do
    redis.call("ZADD", pins_key(id), "GT", answer[1], pin)
    look_again_by(id, answer[1])
    answer[i + 1] = stored_file(id)
  end
  return answer
end)
