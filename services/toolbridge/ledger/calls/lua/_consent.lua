-- Whether an install must ask before it runs a call.

-- The catalog's consent comes first: a device may add one, never change or remove it.
local function catalog_consent_of(call)
  return call.extra.catalog_consent or call.rules.catalog_consent
end

local function declared_consent(call, install_id)
  if not call.rules.page_id then
    return consent_of(call.user_id, call.tool, load_install(call.user_id, install_id, call.tool).tools[call.tool])
  end
  local entry = entry_on_page(call)
  if not entry then -- a page that is reloading has not stopped asking
    return call.extra.consent
  end
  return consent_of(call.user_id, call.tool, entry)
end

-- The consent that the install still needs, or nil if it may run the call.
local function missing_consent(call, install_id)
  local consent = catalog_consent_of(call) or declared_consent(call, install_id)
  if not consent or call.extra.allowed_at then
    return nil
  end
  spend(3000)
  return redis.call("HEXISTS", grants_key(call.user_id), consent.id .. install_id) == 0 and consent or nil
end

local function consent_to_ask_anyone(call)
  local catalog_consent, asked = catalog_consent_of(call), nil
  if not catalog_consent and not anyone_asks(call.user_id, call.tool) then
    return nil
  end
  for _, install_id in ipairs(candidates_of(call, true, MOST_CANDIDATES)) do
    asked = missing_consent(call, install_id)
    if not asked then
      return nil
    end
  end
  if asked then
    return asked
  end
  local offline = catalog_consent and candidates_of(call, false, MOST_CANDIDATES)
    or installs_under(call.user_id, "?" .. call.tool, false, MOST_CANDIDATES, {})
  for _, install_id in ipairs(offline) do
    asked = asked or missing_consent(call, install_id)
  end
  return asked or #offline == 0 and catalog_consent or nil
end

-- A fleet is read once for a batch. No script asks this after it has changed a grant or an install.
local asked_of_anyone = {}

-- The consent to ask for, or nil if the call can go ahead without asking anyone.
local function consent_to_ask(call)
  if call.install_id then
    return missing_consent(call, call.install_id)
  end
  local kind = (catalog_consent_of(call) or {}).id or call.rules.schema and "declared" or "catalog"
  local question = kind .. " " .. call.tool .. " " .. call.user_id
  if asked_of_anyone[question] == nil then
    asked_of_anyone[question] = consent_to_ask_anyone(call) or false
  end
  return asked_of_anyone[question] or nil
end

-- Marks a new request for consent that no connection is told of, until `review` shows it to one.
local function mark_if_unseen(call)
  for _, install_id in ipairs(call.install_id and { call.install_id } or candidates_of(call, true, MOST_CANDIDATES)) do
    if load_install(call.user_id, install_id).connections ~= "" then
      return
    end
  end
  call.extra.unseen = is_reachable(call) and "between_polls" or "offline"
  if call.extra.unseen == "offline" then
    note(call, "device_offline", call.install_id, nil, "The device is offline and has not seen the request for consent.")
  end
end

local function mark_seen(call, install_id)
  if call.extra.unseen == "offline" then
    note(call, "device_online", install_id)
  end
  call.extra.unseen = nil
  store(call)
end

-- awaiting_consent -> queued, for the install that may run it.
local function release(call, install_id)
  bind(call, install_id)
  set_state(call, "queued")
  if call.rules.pickup_timeout and not call.started_at then
    call.extra.pickup_by = now + call.rules.pickup_timeout
    schedule(call)
  end
  commit(call, "queued")
end

-- queued -> awaiting_consent.
local function ask_for(call, consent)
  call.extra.consent, call.extra.unseen = consent, nil
  set_state(call, "awaiting_consent")
  commit(call, call.state)
end
