-- What members' lists must say of a conversation. Include `_conversations` first.

local MEMBERS_AT_ONCE = 200

-- Relisting in lists.py, as JSON. A deleted conversation still keeps its records.
local function relisting_of(id, cursor)
  local head = redis.call("HMGET", key_of("head", id), "updated", "deleted_at")
  local next_cursor, members = unpack(redis.call("SSCAN", key_of("members", id), cursor, "COUNT", MEMBERS_AT_ONCE))
  local relisting = { id = id, cursor = next_cursor, members = members[1] and members, updated = head[1] or nil }
  if head[2] and not head[1] then
    relisting.removed = head[2]
    relisting.kept_bytes = 1500 + 10 * #id + 700 * redis.call("LLEN", key_of("order", id))
  end
  spend(3000 + 1000 * #members)
  return cjson.encode(relisting)
end
