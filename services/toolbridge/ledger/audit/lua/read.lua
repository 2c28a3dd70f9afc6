#!lua flags=no-writes
-- read: a page of the buffer's entries after an id.
-- Replies: {1 if there may be more, then for each entry {id, rows, count, since}}.
-- include: _buffer

local AT_ONCE = 4

return each(function(after)
  local answer = { 0 }
  repeat
    local entries = redis.call("XRANGE", buffer_key(), "(" .. after, "+", "COUNT", AT_ONCE)
    for _, entry in ipairs(entries) do
      local fields = entry[2]
      after, answer[#answer + 1] = entry[1], { entry[1], fields[2], fields[4], fields[6] }
      spend(1000 + #fields[2])
    end
    answer[1] = #entries == AT_ONCE and 1 or 0
  until answer[1] == 0 or not spend(0)
  return answer
end)
