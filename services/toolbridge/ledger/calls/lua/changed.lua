#!lua flags=allow-oom
-- changed: a page of the calls that have changed since a time and concern an install that polls.
-- Replies: {the time to go on from or nil, then each call's {id, time}}.
-- include: _calls

local PAGE_SIZE = 100

return each(function(user_id, install_id, since)
  local answer = { false }
  local page = redis.call("ZRANGE", changed_key(user_id), since, "+inf", "BYSCORE", "LIMIT", 0, PAGE_SIZE + 1, "WITHSCORES")
  for i = 1, math.min(#page, 2 * PAGE_SIZE), 2 do
    local _, call = guarded(load_call, page[i])
    -- A call that was open to every install has changed for those that lost it, too.
    local was_offered = call and call.extra.bound_in and has_tool(call, load_install(user_id, install_id, call.tool))
    if was_offered or call and is_for(call, install_id) and not call.rules.page_id then
      answer[#answer + 1] = { call.id, tonumber(page[i + 1]) }
    end
  end
  answer[1] = page[2 * PAGE_SIZE + 2] or false
  return answer
end)
