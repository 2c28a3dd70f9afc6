#!lua flags=allow-oom
-- delete: makes a file unknown, whatever names it, and frees its quota.
-- Replies: null.
-- include: _files

return each(function(id)
  delete_file(id)
  return reply("null")
end)
