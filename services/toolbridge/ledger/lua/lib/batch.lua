-- Every script starts with this. It takes many items at once and answers each on its own.
-- KEYS: two names under the batch's hash tag that never exist (see script.py).
-- ARGV: the items as msgpack pairs of key prefix and item; the deployment's limits.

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

-- Answers an item with a value that is already JSON, whole or in pieces.
local function reply(first, ...)
  return { '{"value":', tostring(first), ... }
end

local function refuse(code, message)
  return { '{"refused":', cjson.encode({ code = code, message = message }) }
end

local function each(handle)
  local batch, replies = cmsgpack.unpack(ARGV[1]), { "[" }
  for index, entry in ipairs(batch) do
    prefix = entry[1]
    -- Redis keeps the writes of a script that fails, so one item must not stop the others.
    local ok, answer = pcall(handle, entry[2], index)
    if not ok then
      answer = refuse("unavailable", type(answer) == "table" and answer.err or tostring(answer))
    end
    append(replies, answer)
    replies[#replies + 1] = index < #batch and "}," or "}]"
  end
  for _, finish in ipairs(when_batch_ends) do
    finish()
  end
  return replies
end
