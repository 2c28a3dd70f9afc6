-- The tools that belong to one page of an install. They expire soon after its last connection ends.
-- The install's `pages` is a msgpack map: page_name -> its connections, each followed by a space.
-- A page's hash is under `set_key`. Beside a set's "d:" and "c:" fields it has:
--   digest, names, bytes: of what was declared      "tool:<name>": as in an install
--   linger: for how many seconds it outlasts its connections
--   grace_until: before which a reloaded page may still declare the tools that it had

local function page_charge(page)
  return "page:" .. page
end

local function pages_of(install)
  return unpack_or_empty(redis.call("HGET", install.key, "pages"))
end

local function keep_page(user_id, page, seconds)
  if redis.call("PEXPIRE", set_key(user_id, page), ms(seconds)) == 1 then
    add_timed_charge(user_id, page_charge(page), 0, seconds)
  end
end

local function leave_page(user_id, install, connection)
  local pages = pages_of(install)
  for page, connections in pairs(pages) do
    local first, last = connections:find(connection .. " ", 1, true)
    if first then
      pages[page] = connections:sub(1, first - 1) .. connections:sub(last + 1)
      redis.call("HSET", install.key, "pages", cmsgpack.pack(pages))
      if pages[page] == "" then
        keep_page(user_id, page, tonumber(redis.call("HGET", set_key(user_id, page), "linger") or 0))
      end
    end
    spend(200)
  end
end

local function forget_pages(user_id, install)
  for page in pairs(pages_of(install)) do
    redis.call("UNLINK", set_key(user_id, page))
    lower_timed_charge(user_id, page_charge(page), math.huge)
    spend(3000)
  end
  redis.call("HDEL", install.key, "pages")
end
