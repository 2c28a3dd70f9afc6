-- What the scripts of conversations and turns share about the shard that they run in.

-- Wakes the listeners of a channel that serves all shards, and tells them where to look.
local function publish_shard(channel)
  redis.call("PUBLISH", channel, prefix:match("{(.*)}"))
end

-- Drops a bounded number of a sorted set's members that score up to `oldest`, and renews the set.
local function keep_index(key, oldest, seconds)
  local ended = math.min(redis.call("ZCOUNT", key, "-inf", oldest), 500)
  if ended > 0 then
    redis.call("ZREMRANGEBYRANK", key, 0, ended - 1)
  end
  redis.call("PEXPIRE", key, ms_text(seconds))
  spend(2000 + 200 * ended)
end

-- Has a fault logged without failing the item in hand.
local function report_fault(cause)
  table.insert(when_batch_ends, function()
    error(cause, 0)
  end)
end
