#!lua
-- add_chunks: running -> running, with the chunks from `first` to `last` stored and the lease renewed;
-- or running -> failed if they pass a limit. `excess` names one that the caller found them to pass.
-- Payload: the chunks, whose size as JSON is `bytes`.
-- Replies: {the lease in ms, 1 for a repeat}.
-- Refuses: unknown_call, wrong_install, call_ended, not_claimed, bad_request for a gap,
-- quota_exceeded, too_large (and the call ends).
-- include: _calls

-- What Redis takes for an entry beside its data.
local ENTRY_OVERHEAD = 32
local MAX_SMALL_ENTRY = 128 * 1024

local function after_the_end(call, device, claim_id, last)
  if call.claim_id == claim_id and last <= chunk_count(call) then
    return { 0, 1 }
  elseif call.claim_id == claim_id and call.extra.answered == "too_large" then
    return refuse("too_large", call.extra.error.message)
  end
  return call_ended(call, device)
end

-- Returns the refusal, if there is one.
local function append(call, device, last, bytes, excess)
  local key, packed, chunks = chunks_key(call.id), payload(1), call.extra.chunks
  if chunks and chunks.attempt ~= call.attempt then
    redis.call("UNLINK", key)
    lower_timed_charge(call.user_id, call.id, math.huge)
    chunks, call.extra.chunks = nil, nil
  end
  bytes = bytes + (chunks and chunks.bytes or 0)
  if bytes > limits.max_stream_bytes then
    local message = "The chunks have %.0f bytes; the limit is %.0f (--max-stream-bytes)."
    excess = string.format(message, bytes, limits.max_stream_bytes)
  end
  if excess then
    call.extra.answered = "too_large"
    finish(call, "failed", { code = "too_large", message = excess }, device.connection)
    return refuse("too_large", excess)
  end
  local refusal = check_quota(call.user_id, #packed + ENTRY_OVERHEAD)
  if refusal then
    return refusal
  end
  if #packed > MAX_SMALL_ENTRY then
    redis.call("XADD", key, string.format("%.0f-0", last), call.attempt, "")
  end
  redis.call("XADD", key, string.format("%.0f-*", last), call.attempt, packed)
  add_timed_charge(call.user_id, call.id, #packed + ENTRY_OVERHEAD, call.deadline - now + limits.call_retention)
  call.extra.chunks = { attempt = call.attempt, count = last, bytes = bytes }
  spend(12000 + #packed)
end

return each(function(device, call_id, claim_id, first, last, bytes, excess)
  local call, refusal = load_for_device(device, call_id)
  if not call then
    return refusal
  end
  if call.finished_at then
    return after_the_end(call, device, claim_id, last)
  end
  if call.claim_id ~= claim_id then
    return refuse_attempt(call, device, "not_claimed", "This claim is not the current one.")
  end
  local count = chunk_count(call)
  if first > count + 1 then
    return refuse("bad_request", string.format("The next chunk's `seq` is %.0f, not %.0f.", count + 1, first))
  end

  local is_repeat, readers = last <= count, nil
  refusal = not is_repeat and append(call, device, last, bytes, excess)
  if call.finished_at then
    return refusal
  elseif not (is_repeat or refusal) then
    readers, call.extra.readers = call.extra.readers, nil
  end
  local lease = call.rules.lease or limits.default_lease
  call.lease_until, call.extra.is_early = math.max(call.lease_until, now + lease), nil
  store(call)
  for process in pairs(readers or {}) do
    tell_watcher(call, process)
  end
  return refusal or { ms(lease), is_repeat and 1 or 0 }
end)
