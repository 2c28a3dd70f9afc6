#!lua flags=allow-oom
-- take_wakes: hands out the due wakes of calls that wait for an offline install.
-- Each is held for `hold` seconds and then due again, so a sender that dies loses none.
-- Replies: {wakes: [{call, install_ids, attempt, held_until}], more}.
-- include: installs/_users _calls

local PAGE_SIZE = 200

return each(function(item)
  local queue, attempts, wakes = prefix .. "wakes", prefix .. "wake-attempts", {}
  local due = redis.call("ZRANGE", queue, "-inf", ms(now), "BYSCORE", "LIMIT", 0, PAGE_SIZE)
  for _, id in ipairs(due) do
    if #wakes == item.most then
      break
    end
    local call = load_call(id)
    if not call or call.finished_at or call.state == "running" then
      redis.call("ZREM", queue, id)
      redis.call("HDEL", attempts, id)
    elseif is_reachable(call) then
      redis.call("ZADD", queue, ms(now + item.recheck), id)
    else
      local held_until, install_ids = ms(now + item.hold), candidates_of(call)
      redis.call("ZADD", queue, held_until, id)
      wakes[#wakes + 1] = string.format(
        '{"attempt":%d,"held_until":%.0f,"install_ids":',
        redis.call("HINCRBY", attempts, id, 1),
        held_until
      ) .. (#install_ids > 0 and cjson.encode(install_ids) or "[]") .. ',"call":' .. statuses[id] .. "}"
    end
  end
  local more = #due == PAGE_SIZE or #wakes == item.most
  return reply('{"more":' .. tostring(more) .. ',"wakes":' .. json_list(wakes) .. "}")
end)
