-- How a call's chunks are stored. Each frame's chunks are one entry of a stream, which scripts do not
-- parse, under the id of the last one's `seq`. `extra.chunks` has the `attempt` that they belong to,
-- their `count`, and their `bytes` as JSON. A later attempt's first chunk replaces them.
-- A large frame's entry, SEQ-0, is empty. Its chunks follow as SEQ-1, which no script reads, because
-- Lua hashes every string that it touches. An entry's one field is named for the attempt.
-- include: installs/_quota

local function chunks_key(id)
  return prefix .. "chunks:" .. id
end

-- The number of chunks that the latest attempt has stored.
local function chunk_count(call)
  local chunks = call.extra.chunks
  return chunks and chunks.attempt == call.attempt and chunks.count or 0
end

-- The chunks of a call that ends last as long as it does. So does their charge, named by its id.
local function expire_chunks_with(call)
  local _, charge_ends = timed_quota_keys(call.user_id)
  repeat
    redis.call("PEXPIRE", chunks_key(call.id), ms_text(limits.call_retention))
    redis.call("ZADD", charge_ends, "XX", now + limits.call_retention, call.id)
    call = call.next_alike
  until not call
end
