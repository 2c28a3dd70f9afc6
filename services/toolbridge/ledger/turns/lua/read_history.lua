#!lua flags=no-writes
-- read_history: the newest messages and calls, without those that wait behind a claimed turn.
-- Replies: {user_id, items: [{anchor, message | call}]}, newest first. Refuses: not_claimed.
-- include: conversations/_conversations _turns

local MAX_ITEMS, MAX_READ_BYTES = 500, 4 * 1024 * 1024

return each(function(claim)
  local id = claim.conversation_id
  local turn, refusal = load_claimed(claim)
  if not turn then
    return refusal
  end
  local names, items, bytes = redis.call("LRANGE", key_of("order", id), 0, -1), {}, 0
  for i = #names, 1, -1 do
    local item = redis.call("HGET", key_of("history", id), names[i])
    if item and tonumber(item:match(',"anchor":(%d+)')) <= turn.anchor then
      items[#items + 1], bytes = item, bytes + #item
      if #items == MAX_ITEMS or bytes > MAX_READ_BYTES then
        break
      end
    end
  end
  return reply('{"user_id":' .. cjson.encode(turn.about) .. ',"items":' .. json_list(items) .. "}")
end)
