#!lua
-- reserve_message: holds room in a user's quota for a message, until `note_message` gives it back.
-- The conversation is in another shard, and senders that only checked could overshoot together.
-- Refuses: quota_exceeded.
-- include: installs/_quota _shard _senders

local SECONDS = math.min(60, limits.conversation_retention) -- if the sender dies in between

return each(function(item)
  spend(10000)
  local refusal = check_quota(item.user_id, item.bytes)
  if refusal then
    return refusal
  end
  add_timed_charge(item.user_id, RESERVED, item.bytes, SECONDS)
  return reply("null")
end)
