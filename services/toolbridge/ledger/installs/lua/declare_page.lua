#!lua flags=allow-oom
-- declare_page: makes `set` the tools of a connection's page. As for `connect`, the set is sent
-- whole only if the page does not have it yet. `is_first` marks a connection's first declaration.
-- Replies: whether the whole set is needed. Refuses: rate_limited, quota_exceeded.
-- include: _installs

local LONGEST_STAY = 90 * 86400

local function count_kept(user_id, pages)
  local count = 0
  for page, connections in pairs(pages) do
    if connections == "" and redis.call("EXISTS", set_key(user_id, page)) == 0 then
      pages[page] = nil
    else
      count = count + 1
    end
    spend(1000)
  end
  return count
end

local function store_page(user_id, page, item, earlier_names, grace_until)
  local key, set, entries = set_key(user_id, page), item.set, entries_in(item.set)
  for name in earlier_names:gmatch("%S+") do
    if not entries[name] then
      grace_until = item.is_first and now + item.linger or 0
    end
  end
  redis.call("UNLINK", key)
  redis.call("HSET", key, "digest", set.digest, "names", table.concat(set.names, " "), "bytes", set.bytes)
  redis.call("HSET", key, "linger", item.linger, "grace_until", grace_until)
  store_definitions(key, set)
  for name, own in pairs(entries) do
    redis.call("HSET", key, "tool:" .. name, page .. own:sub(1, 32) .. (#own > 32 and page or ""))
    spend(3000)
  end
  lower_timed_charge(user_id, page_charge(page), math.huge)
  add_timed_charge(user_id, page_charge(page), set.bytes, LONGEST_STAY)
end

return each(function(item)
  local device = item.device
  local user_id, page = device.user_id, page_name(device.install_id, device.page_id)
  local install = load_install(user_id, device.install_id)
  local digest, names, bytes, grace_until =
    unpack(redis.call("HMGET", set_key(user_id, page), "digest", "names", "bytes", "grace_until"))
  spend(5000)
  if not is_connected(install, device.connection) or item.is_empty and not digest then
    return reply("false")
  elseif digest ~= item.set.digest and not item.set.names then
    return reply("true")
  end
  local pages, most = pages_of(install), 2 * limits.max_connections_per_install
  if not pages[page] and count_kept(user_id, pages) >= most then
    return refuse("rate_limited", "This install has had " .. most .. " pages with tools in a short time.")
  end
  if digest ~= item.set.digest then
    local growth = item.set.bytes - (bytes or 0)
    local refusal = growth > 0 and check_quota(user_id, growth)
    if refusal then
      return refusal
    end
    store_page(user_id, page, item, names or "", grace_until or 0)
  end
  if not (pages[page] or ""):find(device.connection .. " ", 1, true) then
    pages[page] = (pages[page] or "") .. device.connection .. " "
    redis.call("HSET", install.key, "pages", cmsgpack.pack(pages))
  end
  keep_page(user_id, page, LONGEST_STAY)
  return reply("false")
end)
