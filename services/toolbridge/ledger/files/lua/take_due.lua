#!lua flags=allow-oom
-- take_due: a page of the shard's files that a backend must look at. Each comes due again shortly,
-- in case that backend dies or the file store fails.
-- Replies: for each a list of its id, and then each pin to check with its time.
-- include: _files

local RETRY_SECONDS, PAGE_SIZE = 10, 32

return each(function()
  local answer = {}
  for i, id in ipairs(redis.call("ZRANGE", files_due_key(), "-inf", now, "BYSCORE", "LIMIT", 0, PAGE_SIZE)) do
    redis.call("ZADD", files_due_key(), now + RETRY_SECONDS, id)
    local _, pins = guarded(redis.call, "ZRANGE", pins_key(id), "-inf", now, "BYSCORE", "LIMIT", 0, PAGE_SIZE, "WITHSCORES")
    answer[i] = { id, unpack(pins or {}) }
    spend(2000 + 300 * #answer[i])
  end
  return answer
end)
