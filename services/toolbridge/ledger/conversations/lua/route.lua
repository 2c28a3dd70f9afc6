#!lua
-- route: finds whom an invocation is for, from its conversation.
-- With an `entry` the answer is kept, so that a redelivery is not routed by later messages.
-- Replies: {user_id, install_id}. Refuses: no_target, ambiguous_target.
-- include: _shard _conversations _log

local function no_target(message)
  return { code = "no_target", message = message }
end

local function find_route(id, item)
  local seen = see_reply(id, item.reply_id)
  local answered, sender = item.reply_to or seen.answers, seen
  if answered then
    sender = load_record(id, "m:" .. answered) or {}
    if not sender.user_id then
      return no_target("The message that this replies to is no person's in this conversation.")
    end
  elseif redis.call("SCARD", key_of("people", id)) > 1 then
    local message = "Several people are in this conversation. Give `target_user_id` or `reply_to`."
    return { code = "ambiguous_target", message = message }
  elseif not seen.user_id or redis.call("SISMEMBER", key_of("people", id), seen.user_id) == 0 then
    return no_target("Nobody had written in this conversation. Give `target_user_id`.")
  end
  return { user_id = sender.user_id, install_id = sender.install_id }
end

-- A route holds for every entry with the same key. A refusal holds only for its own entry, so
-- that a replay is judged anew.
local function keep_route(id, item)
  local by_key, by_entry = prefix .. "route:" .. item.key, prefix .. "no-route:" .. item.entry
  local kept = redis.call("GET", by_entry) or redis.call("GET", by_key)
  if kept then
    return cjson.decode(kept)
  end
  add_members(id, item.members)
  local route = find_route(id, item)
  redis.call("SET", route.code and by_entry or by_key, cjson.encode(route), "PX", ms(limits.key_retention))
  if route.user_id then -- so that erasing the user finds it
    local index = prefix .. "routes:" .. route.user_id
    redis.call("ZADD", index, now + limits.key_retention, item.key)
    keep_index(index, now, limits.key_retention)
  end
  return route
end

return each(function(item)
  local route = (item.entry and keep_route or find_route)(item.conversation_id, item)
  return route.code and refuse(route.code, route.message) or reply(cjson.encode(route))
end)
