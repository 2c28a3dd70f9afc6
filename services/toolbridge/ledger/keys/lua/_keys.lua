-- All keys are in one hash: id -> JSON, as StoredKey in records.py.
-- include: audit/_audit

local function keys_key()
  return prefix .. "keys"
end

local function version_key() -- changes with each key that is made or deleted
  return prefix .. "keys-version"
end

local function note_change(id)
  redis.call("SET", version_key(), string.format("%d", now_us) .. id)
end

local function audit_key(stored, decision, caller)
  audit("key", { caller = caller, metadata = cjson.decode(stored).key, decision = decision })
end

local function expiries_key() -- sorted set: a key that lapses -> when
  return prefix .. "key-expiries"
end
