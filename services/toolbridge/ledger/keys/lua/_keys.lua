-- All keys are in one hash: id -> JSON, as StoredKey in records.py.

local function keys_key()
  return prefix .. "keys"
end

local function version_key() -- changes with each key that is made or deleted
  return prefix .. "keys-version"
end

local function note_change(id)
  redis.call("SET", version_key(), string.format("%d", now_us) .. id)
end

local function expiries_key() -- sorted set: a key that lapses -> when
  return prefix .. "key-expiries"
end
