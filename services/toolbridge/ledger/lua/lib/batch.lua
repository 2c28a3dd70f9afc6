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

-- Answers an item with a value that is already JSON.
local function reply(json)
  return '{"value":' .. json .. "}"
end

local function refuse(code, message)
  return cjson.encode({ refused = { code = code, message = message } })
end

local function each(handle)
  local batch, replies = cmsgpack.unpack(ARGV[1]), {}
  for index, entry in ipairs(batch) do
    prefix = entry[1]
    -- Redis keeps the writes of a script that fails, so one item must not stop the others.
    local ok, answer = pcall(handle, entry[2], index)
    replies[index] = ok and answer
      or refuse("unavailable", type(answer) == "table" and answer.err or tostring(answer))
  end
  for _, finish in ipairs(when_batch_ends) do
    finish()
  end
  return json_list(replies)
end
