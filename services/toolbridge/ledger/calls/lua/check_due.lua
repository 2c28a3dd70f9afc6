#!lua flags=allow-oom
-- check_due: whether a shard needs a sweep. It is apart from `sweep` so that they share no batch:
-- behind a sweep that used up the budget, each shard's check would take a round trip of its own.
-- Replies: {at, is_due}.
-- include: _due

return each(function(last_checked)
  note_outage_since(last_checked)
  return reply(cjson.encode({ at = now, is_due = #due_calls(1) > 0 }))
end)
