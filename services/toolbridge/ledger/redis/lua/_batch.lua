-- Every script starts with this. It takes many items at once and answers each on its own.
-- KEYS: two names under the batch's hash tag that never exist (see script.py).
-- ARGV: the items as a msgpack list, each after its key prefix; the deployment's limits;
-- then the items' payloads.

local limits = cmsgpack.unpack(ARGV[2])

local clock = redis.call("TIME")
local now_us = clock[1] * 1000000 + clock[2]
-- Seconds to the millisecond: 13 digits, and cjson keeps 14.
local now = math.floor(now_us / 1000) / 1000

-- The key prefix of the item in hand, such as "toolbridge:{17}:".
local prefix
local when_batch_ends = {}

local function ms(seconds)
  return math.ceil(seconds * 1000)
end

-- Formatting a number costs as much as a command, and a batch's items need the same few.
local function formatter(format, convert)
  local texts = {}
  return function(number)
    texts[number] = texts[number] or string.format(format, convert(number))
    return texts[number]
  end
end
local ms_text, time_text = formatter("%.0f", ms), formatter("%.3f", tonumber)

local function has_passed(time)
  return now >= tonumber(time)
end

local function json_list(texts)
  return "[" .. table.concat(texts, ",") .. "]"
end

-- Lua copies and hashes every string that it makes, so long JSON is kept as a list of pieces.
local function append(list, pieces)
  local last = #list
  for i = 1, #pieces do
    list[last + i] = pieces[i]
  end
end

-- A JSON list of objects that goes to `send` in parts, because past 8 KiB Lua hashes it twice.
local function outgoing_list(send)
  local pieces, bytes = {}, 0
  local function flush()
    if bytes > 0 then
      pieces[#pieces + 1] = "}]"
      send(table.concat(pieces))
      pieces, bytes = {}, 0
    end
  end
  table.insert(when_batch_ends, flush)
  -- Takes an object's members in pieces, and about how long they are together.
  return function(size, members)
    if bytes + size > 8000 then
      flush()
    end
    pieces[#pieces + 1] = bytes == 0 and "[{" or "},{"
    bytes = bytes + size
    append(pieces, members)
  end
end

-- Answers an item with a value that is already JSON, whole or in pieces.
local function reply(first, ...)
  return { '{"value":', tostring(first), ... }
end

local function refuse(code, message)
  return { '{"refused":', cjson.encode({ code = code, message = message }) }
end

local function each(handle)
  local batch, replies = cmsgpack.unpack(ARGV[1]), { "[" }
  for index = 1, #batch / 2 do
    prefix = batch[2 * index - 1]
    -- Redis keeps the writes of a script that fails, so one item must not stop the others.
    local ok, answer = pcall(handle, batch[2 * index], index)
    if not ok then
      answer = refuse("unavailable", type(answer) == "table" and answer.err or tostring(answer))
    end
    append(replies, answer)
    replies[#replies + 1] = 2 * index < #batch and "}," or "}]"
  end
  for _, finish in ipairs(when_batch_ends) do
    finish()
  end
  return replies
end
