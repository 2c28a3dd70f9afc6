#!lua flags=no-writes
-- list_members: a page of a conversation's members. One may be on several pages.
-- Replies: {members, last, cursor}, or null if there is no such conversation. The cursor is "0"
-- before the first page and after the last.
-- include: _shard _conversations

local PAGE_SIZE = 500

return each(function(item)
  local id = item.conversation_id
  local last = last_of(id)
  if not last then
    return reply("null")
  end
  local cursor, members = unpack(redis.call("SSCAN", key_of("members", id), item.cursor, "COUNT", PAGE_SIZE))
  local list = #members > 0 and cjson.encode(members) or "[]"
  spend(200 * #members + 2 * #list)
  return reply('{"last":' .. last .. ',"cursor":"' .. cursor .. '","members":', list, "}")
end)
