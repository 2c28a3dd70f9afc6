#!lua flags=allow-oom
-- read_chunks: a page of the latest attempt's chunks, past `after` unless `attempt` is another one.
-- If there are none, the process `reader` is told once of the next, and of the call's ending.
-- Replies: {the attempt, the `seq` that the page follows, 1 if it ends the stream, then for each
-- entry the `seq` of its last chunk and its chunks}. An entry may begin with chunks from before.
-- A large one is left empty, and ends the page.
-- Refuses: unknown_call.
-- include: _calls

-- A page ends with the entry that takes it past either. An entry also counts as a command.
local PAGE_BYTES, PAGE_CHUNKS = 256 * 1024, 4000

return each(function(call_id, attempt, after, reader)
  local call = load_call(call_id)
  if not call then
    return unknown_call()
  end
  after = (attempt or call.attempt) == call.attempt and after or 0
  local answer, count, last, bytes = { call.attempt, after, 0 }, chunk_count(call), after, 0
  while last < count and bytes < PAGE_BYTES and last - after < PAGE_CHUNKS do
    local entry = redis.call("XRANGE", chunks_key(call_id), string.format("%.0f", last + 1), "+", "COUNT", 1)[1]
    assert(entry, "a call's chunks are incomplete")
    last, bytes = tonumber(entry[1]:match("%d+")), bytes + 1000 + #entry[2][2]
    table.insert(answer, last)
    table.insert(answer, entry[2][2])
    if entry[2][2] == "" then
      break
    end
  end
  spend(bytes)
  if call.finished_at then
    answer[3] = last >= count and 1 or 0
  elseif reader and last == after then
    call.extra.readers = call.extra.readers or {}
    call.extra.readers[reader] = true
    watch(call, reader, "ending")
    store(call)
  end
  return answer
end)
