#!lua flags=allow-oom
-- grants: reads or withdraws those in one page of a user's grants that match. A queued call meets
-- the loss when it is claimed.
-- Replies: {cursor, grants}; the cursor is "0" after the last page. Refuses: unauthorized.
-- include: _users

return each(function(item)
  local refusal = item.device and check_revoked(item.device)
  if refusal then
    return refusal
  end
  local key, found = grants_key(item.user_id), {}
  local page = redis.call("HSCAN", key, item.cursor, "COUNT", 128)
  for i = 1, #page[2], 2 do
    local field, stored = page[2][i], page[2][i + 1]
    local install_id = field:sub(33)
    if (item.install_id or install_id) == install_id and (not item.tool or item.tool == cjson.decode(stored).tool) then
      found[#found + 1] = stored
      if item.withdraw then
        redis.call("HDEL", key, field)
      end
    end
    spend(1000 + #stored)
  end
  return reply('{"cursor":"' .. page[1] .. '","grants":', json_list(found), "}")
end)
