-- Writes audit records, except those of calls, which the relay makes from the calls' changes.

local audits_made = 0

-- Goes to the outbox with the change itself, as a Row of rows.py. Without a trail the relay drops it.
local function audit(kind, about)
  audits_made = audits_made + 1
  -- The zeros sort it before the calls that end in the same millisecond, which it may have ended.
  local id = string.format("0000%03d%05d", now_us % 1000, audits_made) .. redis.sha1hex(prefix):sub(1, 20)
  local none = cjson.null
  local row = {
    math.floor(now_us / 1000),
    id,
    kind,
    about.user_id or none,
    about.install_id or none,
    about.call_id or none,
    about.tool or none,
    about.caller or none,
    about.metadata and cjson.encode(about.metadata) or none,
    none,
    none,
    about.decision,
  }
  redis.call("XADD", KEYS[1] .. "changes", "*", "audit", cmsgpack.pack({ row }))
end
