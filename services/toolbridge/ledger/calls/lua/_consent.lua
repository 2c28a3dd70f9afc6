-- Whether an install must ask before it runs a call, and what a grant covers.
-- include: installs/_grants

-- All that tells one of an install's grants from another. Without `arguments_digest` it is the
-- grant for the whole tool, which for the root has the id that the first release gave it.
local function grant_id(call, consent, arguments_digest)
  local narrowing = (arguments_digest or "") .. (call.rules.caller and " " .. call.rules.caller or "")
  return narrowing ~= "" and redis.sha1hex(consent.id .. narrowing):sub(1, 32) or consent.id
end

local WIDTHS = { tool = 3, arguments = 2, never = 1 }

local function scope_of(consent)
  return consent.remember or "tool"
end

-- `consent`, remembered no more widely and no longer than `by`. It is the same table if nothing
-- changes. Either may be nil. As `narrowed` in protocol/tools.py.
local function narrowed(consent, by)
  if not (consent and by) then
    return consent or by
  end
  local is_narrower = WIDTHS[scope_of(by)] < WIDTHS[scope_of(consent)]
  local is_shorter = by.remember_for and by.remember_for < (consent.remember_for or math.huge)
  if not (is_narrower or is_shorter) then
    return consent
  end
  return {
    id = consent.id,
    message = consent.message,
    categories = consent.categories,
    remember = (is_narrower and by or consent).remember,
    remember_for = (is_shorter and by or consent).remember_for,
  }
end

local function catalog_consent_of(call)
  return call.extra.catalog_consent or call.rules.catalog_consent
end

-- Read once for a batch. No script declares after it has asked.
local declared_consents = {}

-- The newest connection's text, but one tab cannot widen what another has narrowed.
local function consent_of_install(user_id, install_id, tool)
  local install = load_install(user_id, install_id, tool)
  if not asks(install.tools[tool]) then
    return nil
  end
  local name = tool .. " " .. install.key
  if not declared_consents[name] then
    local consent, is_read = consent_of(user_id, tool, install.tools[tool]), { [install.tools[tool]:sub(49)] = true }
    local sets = redis.call("HGET", install.key, "sets")
    for _, set in pairs(sets and cmsgpack.unpack(sets) or {}) do
      if not is_read[set.digest] then
        local stored = redis.call("HGET", set_key(user_id, set.digest), "c:" .. tool)
        consent, is_read[set.digest] = narrowed(consent, stored and cmsgpack.unpack(stored)), true
        spend(2000)
      end
    end
    spend(2000 + #(sets or ""))
    declared_consents[name] = consent
  end
  return declared_consents[name]
end

local function declared_consent(call, install_id)
  if not call.rules.page_id then
    return consent_of_install(call.user_id, install_id, call.tool)
  end
  local entry = entry_on_page(call)
  if not entry then -- a page that is reloading has not stopped asking
    return call.extra.consent
  end
  return consent_of(call.user_id, call.tool, entry)
end

-- What the install asks now, or nil. A device may add consent or narrow the catalog's, and no more.
local function consent_in_force(call, install_id)
  return narrowed(catalog_consent_of(call), declared_consent(call, install_id))
end

-- A grant counts only as far as the consent in force would let it be given today.
local function is_granted(call, install_id, consent)
  local function holds(arguments_digest)
    local grant = read_grant(call.user_id, install_id, grant_id(call, consent, arguments_digest))
    return grant and not has_lapsed(grant) and now < grant.granted_at + (consent.remember_for or math.huge)
  end
  local scope, digest = scope_of(consent), call.extra.arguments_digest
  return scope == "tool" and holds(nil) or scope ~= "never" and digest and holds(digest)
end

-- The consent that the install still needs, or nil if it may run the call.
local function missing_consent(call, install_id)
  local consent = not call.extra.allowed_at and consent_in_force(call, install_id)
  return consent and not is_granted(call, install_id, consent) and consent or nil
end

-- Every install shows the same prompt, so it promises no more than the strictest of them gives.
local function consent_to_ask_anyone(call)
  local catalog_consent, asked = catalog_consent_of(call), nil
  if not catalog_consent and not anyone_asks(call.user_id, call.tool) then
    return nil
  end
  for _, install_id in ipairs(candidates_of(call, true, MOST_CANDIDATES)) do
    local missing = missing_consent(call, install_id)
    if not missing then
      return nil
    end
    asked = narrowed(missing, asked)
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
  local listed = catalog_consent_of(call)
  local kind = listed and listed.id .. scope_of(listed) .. (listed.remember_for or "")
    or call.rules.schema and "declared"
    or "catalog"
  -- Calls that different grants could cover must not share an answer.
  local question = table.concat({ kind, call.extra.arguments_digest or "", call.rules.caller or "", call.tool, call.user_id }, "\n")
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
