-- Whether an install must ask before it runs a call.

-- The consent that the install still needs, or nil if it may run the call.
local function missing_consent(call, install_id)
  -- The catalog's consent comes first: a device may add one, never change or remove it.
  local consent = call.catalog_consent or select(2, offer_of(call.user_id, install_id, call.tool))
  if not consent or call.allowed_at then
    return nil
  end
  if redis.call("HEXISTS", grants_key(call.user_id), consent.id .. install_id) == 1 then
    return nil
  end
  return consent
end

-- The consent to ask for, or nil if the call can go ahead without asking anyone.
local function consent_to_ask(call)
  local asked = nil
  local candidates = candidates_of(call)
  for _, install_id in ipairs(candidates) do
    local missing = missing_consent(call, install_id)
    if not missing and (call.install_id or is_online(call.user_id, install_id)) then
      return nil
    end
    asked = asked or missing
  end
  return asked or #candidates == 0 and call.catalog_consent or nil
end

-- awaiting_consent -> queued, for the install that may run it.
local function release(call, install_id)
  bind(call, install_id)
  set_state(call, "queued")
  if call.pickup_timeout and not call.may_have_run then
    call.pickup_by = time_text(now + call.pickup_timeout)
    schedule(call)
  end
  commit(call, "queued")
end

-- queued -> awaiting_consent.
local function ask_for(call, consent)
  call.consent = consent
  set_state(call, "awaiting_consent")
  commit(call, call.state)
end

-- Closes the prompts that a grant, or a change of tools, has made needless.
local function release_consented(calls, install_id)
  for _, call in ipairs(calls) do
    local waits = call.state == "awaiting_consent" and is_for(call, install_id)
    if waits and not missing_consent(call, install_id) then
      release(call, install_id)
    end
  end
end

-- Asks about the untargeted calls whose installs that need no consent have left.
local function ask_those_left(calls, install_id)
  for _, call in ipairs(calls) do
    local is_open_to_all = call.state == "queued" and not call.install_id
    if is_open_to_all and is_for(call, install_id) and consent_to_ask(call) then
      ask_for(call, missing_consent(call, install_id))
    end
  end
end

-- Drops the user's grants that match, and returns them as JSON.
local function drop_grants(user_id, install_id, tool)
  local dropped, stored = {}, redis.call("HGETALL", grants_key(user_id))
  for i = 1, #stored, 2 do
    local grant = cjson.decode(stored[i + 1])
    if (install_id or grant.install_id) == grant.install_id and (tool or grant.tool) == grant.tool then
      redis.call("HDEL", grants_key(user_id), stored[i])
      dropped[#dropped + 1] = stored[i + 1]
    end
  end
  return dropped
end
