#!lua flags=allow-oom
-- review: brings a page of an install's open calls in line with its tools and grants, and lists them.
--   waiting -> failed, if the install `had` the tool before its last declaration and nobody has it now
--   awaiting_consent -> queued, if the install need not ask
--   awaiting_consent -> awaiting_consent, if the install remembers less than the prompt says
--   queued -> awaiting_consent, if the call has no target and every install still online must ask
-- Replies: {the position to go on from or nil, then each call's {id, position, revision, 1 if it runs}}.
-- include: _calls _consent

local function was_dropped(call, install, had)
  if had == "*" then -- it had the catalog
    had = (call.install_id or not call.rules.schema) and call.tool or ""
  end
  return call.state ~= "running"
    and not call.rules.page_id
    and not install.tools[call.tool]
    and (" " .. had .. " "):find(" " .. call.tool .. " ", 1, true)
    and (call.install_id or not candidates_of(call, false, 1)[1])
end

return each(function(user_id, install_id, after, had, page_id)
  local answer = { false }
  answer[1] = visit_open_calls(user_id, install_id, after, function(call)
    if (call.install_id or install_id) ~= install_id or (call.rules.page_id or page_id) ~= page_id then
      return
    end
    local install = load_install(user_id, install_id, call.tool)
    if had and install.declared and was_dropped(call, install, had) then
      local message = "The device no longer has the tool " .. call.tool .. "."
      return finish(call, "failed", { code = "not_implemented", message = message })
    elseif not is_for(call, install_id) then
      return
    end
    if call.state == "awaiting_consent" then
      if call.extra.unseen then
        mark_seen(call, install_id)
      end
      local missing = missing_consent(call, install_id)
      local shown = narrowed(call.extra.consent, missing)
      if not missing then
        release(call, install_id)
      elseif shown ~= call.extra.consent then
        ask_for(call, shown)
      end
    elseif call.state == "queued" and not call.install_id then
      local missing = missing_consent(call, install_id)
      if missing and consent_to_ask(call) then
        ask_for(call, missing)
      end
    end
    answer[#answer + 1] = { call.id, call.position, call.revision, call.state == "running" and 1 or 0 }
  end) or false
  return answer
end)
