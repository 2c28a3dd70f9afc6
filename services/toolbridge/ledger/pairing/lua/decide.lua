#!lua flags=allow-oom
-- decide: pending -> approved | denied. Without a decision it only reads.
-- Replies: the request, or null unless it was pending.
-- include: _requests audit/_audit

return each(function(user_code, decision)
  local pairing = read_request(user_code)
  if not pairing or pairing.state ~= "pending" or pairing.expires_at <= now then
    return reply("null")
  end
  if decision then
    pairing.state, pairing.user_id, pairing.install_id = decision.state, decision.user_id, decision.install_id
    redis.call("HSET", request_key(user_code), "pairing", cjson.encode(pairing), "approved_at", decision.approved_at or 0)
    audit("pairing", {
      user_id = decision.user_id or decision.denied_by,
      install_id = decision.install_id,
      caller = decision.caller,
      metadata = { client_id = pairing.client_id, name = pairing.name, address = pairing.address },
      decision = decision.state,
    })
  end
  return reply(cjson.encode(pairing))
end)
