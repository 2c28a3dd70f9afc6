#!lua flags=allow-oom
-- is_input: looks through a page of a user's open calls for one that has the file as input, and
-- that this install may still run.
-- Replies: {is_found, after}; `after` is there while there are more calls.
-- include: calls/_calls

local INPUT_FILES_AT = 10 -- in Head, in calls/record.py

return each(function(device, id, after)
  local answer = { is_found = false }
  answer.after = visit_open_calls(device.user_id, device.install_id, after, function(call)
    if call.head:find(id, 1, true) and is_for(call, device.install_id) then
      for _, file in ipairs(cmsgpack.unpack(call.head)[INPUT_FILES_AT] or {}) do
        answer.is_found = answer.is_found or file.id == id
      end
    end
  end)
  return reply(cjson.encode(answer))
end)
