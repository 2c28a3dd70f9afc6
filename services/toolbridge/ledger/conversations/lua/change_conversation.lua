#!lua
-- change_conversation: sets the title or the agent, for a key or for the member `user_id`.
-- A turn that is under way goes on with its agent, unless that loses it.
-- Replies: ConversationInfo. Refuses: not_found, not_member.
-- include: _shard _conversations _log turns/_turns

local function hand_over(id)
  local turn = load_turn(id)
  if turn then
    local due = redis.call("ZSCORE", prefix .. queue_of(turn), id) or now
    leave_queue(id, turn)
    make_current(id, turn, due)
    publish_shard("toolbridge:" .. queue_of(turn)) -- also if it is claimed: its lease may run out
  end
end

return each(function(item)
  local id = item.conversation_id
  if item.user_id and last_of(id) and not is_member(id, item.user_id) then
    return not_member()
  elseif not last_of(id) or is_deleted(id) then
    return not_found()
  end
  if item.title then
    redis.call("HSET", key_of("head", id), "title", item.title, "titled_by", item.user_id or "")
  end
  if item.agent then
    redis.call("HSET", key_of("head", id), "agent", item.agent)
    hand_over(id)
  end
  return reply(info_of(id))
end)
