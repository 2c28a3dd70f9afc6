#!lua flags=allow-oom
-- write_transcript: numbers and stores frames, and opens and resolves interrupts.
-- Every socket of a conversation writes what it learns, so each write happens at most once.
-- Each write has a payload: the frame of its line, as JSON.
-- Refuses: not_member, also if the conversation is gone.
-- include: conversations/_shard conversations/_conversations conversations/_log conversations/_transcripts

local function add_line(id, line, is_numbered, frame)
  touch(id, true)
  local position = transcript_state(id, "position")
  if is_numbered then
    line.seq = math.floor(position / LINES_PER_SEQ) + 1
  end
  line.position = is_numbered and line.seq * LINES_PER_SEQ or position + 1
  redis.call("HSET", key_of("transcript-state", id), "position", line.position)
  put_line(id, line, frame)
end

-- Drops a bounded number of the oldest lines. The following writes drop the rest.
local function trim_lines(id)
  local key, bytes = key_of("transcript", id), transcript_state(id, "bytes")
  local length = redis.call("ZCARD", key)
  for left = length, math.max(2, length - MAX_DROPPED + 1), -1 do
    if left <= MAX_ENTRIES and bytes <= MAX_BYTES then
      break
    end
    local oldest = redis.call("ZPOPMIN", key)[1]
    forget_line(id, oldest)
    bytes = bytes - #oldest
  end
end

local function is_written(id, name)
  return redis.call("HEXISTS", key_of("transcript-state", id), "once:" .. name) == 1
end

local function load_interrupt(id, call_id)
  local stored = redis.call("HGET", key_of("interrupts", id), call_id)
  local is_readable, interrupt = pcall(cjson.decode, stored)
  return is_readable and interrupt or nil
end

local function resolve(id, change)
  local open = load_interrupt(id, change.call_id)
  if not (open and (change.is_final or open.is_approval and open.revision < change.revision)) then
    return
  end
  redis.call("HDEL", key_of("interrupts", id), change.call_id)
  add_line(id, { resolves = open.id, about = open.user_id, private = open.private }, true)
  if redis.call("HLEN", key_of("interrupts", id)) == 0 then
    add_line(id, { run = transcript_state(id, "in_turn") == 1 and "started" or "finished" })
  end
end

-- A reply is about the person whom it answers.
local function about(id, message_id)
  return (load_record(id, "m:" .. message_id) or load_record(id, "r:" .. message_id) or {}).about
end

-- The state's "running:<reply>" maps each of its server-side tools that runs to the frame that ends it.
local function running_tools(id, reply_id)
  local stored = redis.call("HGET", key_of("transcript-state", id), "running:" .. reply_id) or "{}"
  spend(10 * #stored)
  return cjson.decode(stored)
end

local function note_tool(id, trace)
  local running = running_tools(id, trace.reply_id)
  running[trace.id] = trace.if_cut_short
  redis.call("HSET", key_of("transcript-state", id), "running:" .. trace.reply_id, cjson.encode(running))
end

local function cut_short(id, reply_id)
  for _, frame in pairs(running_tools(id, reply_id)) do
    add_line(id, { about = about(id, reply_id) }, true, cjson.encode(frame))
  end
  redis.call("HDEL", key_of("transcript-state", id), "running:" .. reply_id)
end

local function write(id, step, frame)
  if step.traces then
    note_tool(id, step.traces)
  elseif step.cuts_short then
    cut_short(id, step.cuts_short)
  end
  if step.resolves then
    resolve(id, step.resolves)
  end
  if step.run then
    redis.call("HSET", key_of("transcript-state", id), "in_turn", step.run == "started" and 1 or 0)
    add_line(id, { run = step.run })
  end
  local line, interrupt = step.line, step.opens
  if not line or (line.once and is_written(id, line.once)) or (step.after and not is_written(id, step.after)) then
    return
  end
  if interrupt and load_interrupt(id, interrupt.call_id) then
    return -- written from an older state of the call than the interrupt that is open
  end
  if line.once then
    redis.call("HSET", key_of("transcript-state", id), "once:" .. line.once, 1)
  end
  if line.message_id then
    line.about = about(id, line.message_id)
  end
  add_line(id, line, true, frame ~= "null" and frame)
  if interrupt then
    redis.call("HSET", key_of("interrupts", id), interrupt.call_id, cjson.encode(interrupt))
    add_line(id, { run = "interrupted" })
  end
end

return each(function(item)
  local id = item.conversation_id
  if not is_member(id, item.user_id) then
    return not_member()
  end
  -- A socket may have read entries just before they were deleted.
  local deleted = redis.call("HGET", key_of("head", id), "deleted") or 0
  local copied = math.max(transcript_state(id, "entry"), deleted - 1)
  for i, step in ipairs(item.writes) do
    if not step.entry or step.entry > copied then
      write(id, step, payload(i))
    end
  end
  if item.entry and item.entry > copied then
    touch(id)
    redis.call("HSET", key_of("transcript-state", id), "entry", item.entry)
  end
  trim_lines(id)
  return reply("null")
end)
