-- Every script starts with this. It takes many items at once and answers each on its own.
-- KEYS: two names under the batch's hash tag that never exist (see script.py).
-- ARGV: the deployment's limits, then each item followed by its payloads. An item is a msgpack
-- list of its key prefix, the number of its payloads, and the arguments for its handler.

local limits = cmsgpack.unpack(ARGV[1])
local clock = redis.call("TIME")
local now_us = clock[1] * 1000000 + clock[2]
-- Seconds to the millisecond: 13 digits, and cjson keeps 14.
local now = math.floor(now_us / 1000) / 1000

-- The key prefix of the item in hand, such as "toolbridge:{17}:", its place in ARGV, the place
-- of the next, and how many items its answer stands for.
local prefix, item_at, next_item_at, items_answered
local when_batch_ends = {}

-- Work is counted in bytes, and a command counts as about 1,000. The budget is about 2 ms.
local BUDGET = 512 * 1024
local spent = 0

-- Returns whether any of the budget is left. An item that has begun may finish regardless.
local function spend(bytes)
  spent = spent + bytes
  return spent < BUDGET
end

-- Long text goes beside its item, which spares Lua a copy.
local function payload(number)
  return ARGV[item_at + number]
end

local function is_next_item_equal()
  return ARGV[next_item_at] == ARGV[item_at]
end

-- Offers `take` the payloads of each following item that is equal to the one in hand, until it
-- declines. The handler's answer then stands for those that it took, too.
local function take_equal_items(take)
  local item, length = ARGV[item_at], next_item_at - item_at
  while ARGV[next_item_at] == item and spent < BUDGET and take(ARGV[next_item_at + 1], ARGV[next_item_at + 2], ARGV[next_item_at + 3]) do
    next_item_at, items_answered = next_item_at + length, items_answered + 1
  end
end

local function give_back_items()
  next_item_at, items_answered = item_at + (next_item_at - item_at) / items_answered, 1
end

local function ms(seconds)
  return math.ceil(seconds * 1000)
end

-- Formatting a number costs as much as a command, and a batch's items need the same few.
local ms_texts = {}
local function ms_text(seconds)
  ms_texts[seconds] = ms_texts[seconds] or string.format("%d", ms(seconds))
  return ms_texts[seconds]
end

local function json_list(texts)
  return "[" .. table.concat(texts, ",") .. "]"
end

-- Answers an item with JSON. Lua copies and hashes every string that it makes, so long JSON is
-- best given in pieces.
local function reply(first, ...)
  return ... and { first, ... } or tostring(first)
end

local function refuse(code, message)
  return { code, message, is_refusal = true }
end

local function cause_of(failure)
  return type(failure) == "table" and failure.err or tostring(failure)
end

local faults = {}

-- Runs work on one of several records, which must not fail the others. Python logs the failure.
local function guarded(work, ...)
  local ok, result = pcall(work, ...)
  faults[#faults + 1] = not ok and cause_of(result) or nil
  return ok, ok and result or nil
end

-- Replies: {answers, refusals, faults}. A refused item's answer is nil, and its refusal is the
-- next in the second list. Items past the budget get no answer, and are sent again.
local function each(handle)
  local answers, refusals = {}, {}
  next_item_at = 2
  local function begin(_, its_prefix, payloads, ...)
    prefix, item_at, next_item_at = its_prefix, next_item_at, next_item_at + 1 + payloads
    return handle(...)
  end
  local function run_next()
    return begin(cmsgpack.unpack_limit(ARGV[next_item_at], 15, 1))
  end

  while ARGV[next_item_at] and spent < BUDGET do
    local at = next_item_at
    items_answered = 1
    -- Redis keeps the writes of a script that fails, so one item must not stop the others.
    local ok, answer = pcall(run_next)
    if not ok then
      answer = refuse("internal", cause_of(answer))
    end
    local refusal = type(answer) == "table" and answer.is_refusal and answer
    for number = #answers + 1, #answers + items_answered do
      answers[number] = not refusal and answer or false
      if refusal then
        refusals[#refusals + 1] = refusal
      end
    end
    if next_item_at == at then -- the item could not be read, so the next one cannot be found
      break
    end
  end

  for _, finish in ipairs(when_batch_ends) do
    guarded(finish)
  end
  return { answers, refusals, faults }
end
