#!lua flags=no-writes
-- exist: which of the payloads name a key.
-- Replies: for each, 1 or 0.

return each(function(count)
  local found = {}
  for number = 1, count do
    found[number] = redis.call("EXISTS", payload(number))
  end
  spend(1000 * count)
  return found
end)
