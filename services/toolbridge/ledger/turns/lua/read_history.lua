#!lua flags=no-writes
-- read_history: a page of the messages and calls, newest first, without those that wait behind a
-- claimed turn. It begins with the newest, or after the record named `before`.
-- What the turn's agent remembered in answering the same sender is an item too.
-- Replies: a list of the turn's sender, the next page's `before` ("" after the last) and the items.
-- Refuses: not_claimed.
-- include: conversations/_shard conversations/_conversations conversations/_log _turns

local PAGE_SIZE = 256

local function remembered(id, name, record, anchor, turn)
  local is_own = has_member(record, "remembered_by", turn.agent) and has_member(record, "about", turn.about)
  local data = is_own and redis.call("HGET", key_of("private", id), name)
  return data and '{"anchor":' .. anchor .. ',"reply_id":' .. cjson.encode(name:sub(3)) .. ',"data":' .. data .. "}"
end

return each(function(item)
  local id = item.claim.conversation_id
  local turn, refusal = load_claimed(item.claim)
  if not turn then
    return refusal
  end
  local order, page, bytes = key_of("order", id), { turn.about, "" }, 0
  -- The list moves between pages, so the place is a name. If that was dropped, so was all before it.
  local count = not item.before and redis.call("LLEN", order) or redis.call("LPOS", order, item.before, "RANK", -1) or 0
  if count == 0 then
    return page
  end
  local from = math.max(0, count - PAGE_SIZE)
  local names = redis.call("LRANGE", order, from, count - 1)
  local records, history = redis.call("HMGET", key_of("records", id), unpack(names)), key_of("history", id)
  for i = #names, 1, -1 do
    -- The record has the anchor too, so an item that is left out is not loaded.
    local anchor = tonumber((records[i] or ""):match('"anchor":(%d+)'))
    if anchor and anchor <= turn.anchor then
      local shown
      if names[i]:sub(1, 2) == "r:" then
        shown = remembered(id, names[i], records[i], anchor, turn)
      else
        shown = redis.call("HGET", history, names[i])
      end
      page[#page + 1], bytes = shown or nil, bytes + #(shown or "")
    end
    page[2] = from + i > 1 and names[i] or ""
    if bytes > PAGE_BYTES then
      break
    end
  end
  spend(1500 * #names + bytes)
  return page
end)
