-- Audit records of all but calls, whose records the relay makes from their changes.

local audits_made = 0

-- Goes to the outbox with the change itself, as a Row of rows.py. Without a trail the relay drops it.
local function audit(kind, about)
  audits_made = audits_made + 1
  -- The zeros sort it before the calls that end in the same millisecond, which it may have ended.
  local id = "0000" .. redis.sha1hex(string.format("%s %d %d", prefix, now_us, audits_made)):sub(1, 28)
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
