#!lua flags=allow-oom
-- grants: reads or withdraws those in one page of a user's grants that match, and removes any that
-- have lapsed. A queued call meets the loss when it is claimed.
-- Replies: {cursor, grants by field}; the cursor is "0" after the last page. Refuses: unauthorized.
-- include: _users _grants

return each(function(item)
  local refusal = item.device and check_revoked(item.device)
  if refusal then
    return refusal
  end
  local found, going = {}, {}
  local page = redis.call("HSCAN", grants_key(item.user_id), item.cursor, "COUNT", 128)
  for i = 1, #page[2], 2 do
    local field, stored = page[2][i], page[2][i + 1]
    local install_id = field:sub(33)
    if not is_index(field) and (item.install_id or install_id) == install_id then
      -- A grant that cannot be read must not keep its install from being revoked.
      local is_readable, grant = pcall(cjson.decode, stored)
      local is_over = not is_readable or has_lapsed(grant)
      local is_match = not is_over and (item.tool or grant.tool) == grant.tool
      if is_match then
        found[#found + 1] = cjson.encode(field) .. ":" .. stored
      end
      if is_over or is_match and item.withdraw then
        going[install_id] = going[install_id] or {}
        going[install_id][field:sub(1, 32)] = true
      end
    end
    spend(1000 + #stored)
  end
  for install_id, ids in pairs(going) do
    remove_grants(item.user_id, install_id, ids)
  end
  return reply('{"cursor":"' .. page[1] .. '","grants":{', table.concat(found, ","), "}}")
end)
