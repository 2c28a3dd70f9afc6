#!lua flags=allow-oom
-- sweep: open -> expired when overdue; running -> queued | failed when an idempotent lease lapses;
-- waiting -> failed when its page no longer has the tool.
-- Replies: whether more may be due.
-- include: _calls _due

local PAGE_SIZE = 100
-- Time for devices to reconnect after an outage, however short their lease.
local MIN_GRACE = 5
local PAGE_GRACE = 10

local function lapse(call)
  local lease, extra = call.rules.lease or limits.default_lease, call.extra
  local resumed_at = last_resumed()
  local grace_until = resumed_at + math.max(lease, MIN_GRACE)
  if not extra.is_early and call.lease_until - lease < resumed_at and now < grace_until then
    call.lease_until = grace_until
    return store(call)
  end
  -- An early claim that bound the call to a dead socket's install leaves it open to all again.
  if extra.is_early and extra.bound_in == call.revision then
    call.install_id, extra.bound_in = nil, nil
  end
  if void_claim(call, extra.is_early and "grant_lapsed" or "lease_lapsed") then
    set_state(call, "queued")
    commit(call, "queued")
  end
end

local function fail_if_page_has_gone(call)
  if entry_on_page(call) then
    return
  end
  local grace_until = redis.call("HGET", set_key(call.user_id, page_name(call.install_id, call.rules.page_id)), "grace_until")
  if now >= tonumber(grace_until or last_resumed() + PAGE_GRACE) then
    local message = (grace_until and "The page no longer has the tool %s." or "The page that had the tool %s has closed, or lost its connection.")
    finish(call, "failed", { code = "not_implemented", message = message:format(call.tool) })
  end
end

local function look_at(id)
  local call = load_call(id)
  if call and call.state == "running" and call.rules.idempotent and now >= call.lease_until then
    lapse(call)
  end
  if call and call.rules.page_id and not call.finished_at and call.state ~= "running" then
    fail_if_page_has_gone(call)
  end
  if call and not call.finished_at then
    schedule(call)
  else
    drop_from_index(prefix .. "due", id)
    drop_from_index(prefix .. "open", id)
  end
end

-- A record that cannot be read can never end. It is kept for as long as an ended call.
local function set_aside(id)
  drop_from_index(prefix .. "due", id)
  drop_from_index(prefix .. "open", id)
  redis.call("PEXPIRE", call_key(id), ms_text(limits.call_retention))
  redis.call("PEXPIRE", chunks_key(id), ms_text(limits.call_retention))
  redis.call("SET", used_key(id), "", "PX", ms_text(limits.key_retention), "NX")
end

return each(function(last_checked)
  note_outage_since(last_checked)
  local due = due_calls(PAGE_SIZE)
  for _, id in ipairs(due) do
    if not guarded(look_at, id) then
      set_aside(id)
    end
    if not spend(6000) then
      return reply(true)
    end
  end
  return reply(#due == PAGE_SIZE)
end)
