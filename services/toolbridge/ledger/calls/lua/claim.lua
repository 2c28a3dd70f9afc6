#!lua flags=allow-oom
-- claim: queued -> running, or queued -> awaiting_consent if the install may not run it unasked.
-- With `asks_person`, also awaiting_consent -> running. See ClaimOptions in device_side.py.
-- Payloads: the call's id and the claim's.
-- Replies: the lease in ms | {the lease, the new status} if `is_early` | {basis, definition, the call}
-- if the tool has changed since the arguments were checked: check them, and claim again.
-- Refuses: unknown_call, wrong_install, call_ended, not_claimed, already_claimed, consent_required.
-- include: _calls _consent

-- An early claim is void if no device takes it up in this many seconds.
local TAKE_UP = 3
local NO_OPTIONS = {}

local function lease_of(call, options)
  return options.holds and call.deadline - now or call.rules.lease or limits.default_lease
end

-- The entry of the tool that this very connection would run, if it or its install has declared it.
local function entry_for(call, device, install)
  if call.rules.page_id then
    return entry_on_page(call)
  elseif install.is_mixed then
    local set = cmsgpack.unpack(redis.call("HGET", install.key, "sets"))[device.connection or HTTP]
    local entries = set and redis.call("HGET", set_key(call.user_id, set.digest), "entries")
    local own = entries and cmsgpack.unpack(entries)[call.tool]
    spend(#(entries or "") * 4)
    if own then
      return set.digest .. own
    end
  end
  return install.tools[call.tool]
end

-- The answer if the call cannot start under the tool as it now is, or is not yet known to fit it.
local function check_fit(call, device, install, options)
  local rules = call.rules
  local entry = rules.schema and entry_for(call, device, install)
  local schema = entry and entry:sub(33, 48) or rules.schema
  if schema == rules.schema and rules.catalog == limits.catalog then
    return nil
  end
  local basis = (limits.catalog or "") .. (schema or "")
  if options.checked ~= basis then
    local definition = entry and redis.call("HGET", set_key(call.user_id, entry:sub(1, 16)), "d:" .. call.tool)
    return { basis, definition or false, stored_answer(call, true) }
  end
  if not options.misfit then
    call.extra.catalog_consent = options.catalog_consent or call.extra.catalog_consent
    return nil
  end
  if options.misfit_everywhere or rules.page_id or call.install_id and not install.is_mixed then
    finish(call, "failed", { code = "not_implemented", message = options.misfit })
    return call_ended(call, device)
  end
  return refuse_attempt(call, device, "wrong_install", options.misfit)
end

local function check_consent(call, device)
  local missing = missing_consent(call, device.install_id)
  if missing or call.state == "awaiting_consent" then
    if call.state == "queued" and consent_to_ask(call) then
      ask_for(call, missing)
    end
    return refuse_attempt(call, device, "consent_required", "The person has not allowed this call.")
  end
end

return each(function(device, options)
  options = options or NO_OPTIONS
  local claim_id, call, install = payload(2), load_for_page(device, payload(1))
  if not call then
    return install
  end
  if call.finished_at then
    return call_ended(call, device)
  end
  local extra, lease = call.extra, lease_of(call, options)
  if extra.void_claims and is_void(call, claim_id) then
    return refuse_attempt(call, device, "not_claimed", "This claim has lapsed or was replaced.")
  end
  if call.state == "running" then
    if call.claim_id == claim_id then
      call.lease_until, extra.is_early = now + lease, nil
      store(call)
      return ms(lease)
    end
    if not (call.rules.idempotent and options.replaces == call.claim_id) then
      return refuse("already_claimed", "Another connection has claimed the call.")
    end
    extra.is_early = nil -- a device that names a grant had it, so that attempt counts
  end
  -- A claim stops the clock of `pickup_timeout`, which only a device that is there may do.
  if options.is_early and (extra.pickup_by or not call.rules.idempotent) then
    return refuse("not_claimed", "This call must be claimed by its device.")
  end
  local answer = check_fit(call, device, install, options)
    or call.state ~= "running" and not options.asks_person and check_consent(call, device)
    or call.state == "running" and not void_claim(call, "claim_replaced") and call_ended(call, device)
  if answer then
    return answer
  end

  if call.state == "queued" and not extra.void_claims and is_next_item_equal() then
    chain_alike(call, function(_, its_id, its_claim_id)
      return (read_alike(call, its_id, its_claim_id))
    end)
  end
  bind(call, device.install_id)
  set_state(call, "running")
  call.claim_id, call.attempt, call.started_at = claim_id, call.attempt + 1, call.started_at or now
  call.lease_until = now + (options.is_early and math.min(lease, TAKE_UP) or lease)
  if options ~= NO_OPTIONS or next(extra) then
    extra.pickup_by, extra.is_early, extra.dialect_statuses = nil, options.is_early, options.dialect_statuses
    extra.dialect_status = options.dialect_statuses and options.dialect_statuses.running
  end
  if call.rules.idempotent then
    schedule(call)
  end
  commit(call, "running", device.connection)
  return options.is_early and { ms(lease), call.status } or ms(lease)
end)
