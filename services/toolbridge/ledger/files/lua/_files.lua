-- A file's keys, which are in its user's shard. None expires: a backend deletes them, with the bytes.
-- include: installs/_users installs/_quota

-- Hash: the fields of StoredFile in records.py, `charged` and `keep_until`.
-- Once the file is deleted, and until its bytes are too, it has only `deleted`: its user's id.
local function file_key(id)
  return prefix .. "file:" .. id
end

local function pins_key(id) -- sorted set: a call or message that names the file -> when to check it
  return prefix .. "file-pins:" .. id
end

local function files_key(user_id) -- set of the user's files
  return prefix .. "files:" .. user_id
end

local function file_quota_key(user_id) -- the sum of `charged` of the user's files
  return prefix .. "file-quota:" .. user_id
end

local function files_due_key() -- sorted set: file -> when a backend must next look at it
  return prefix .. "files-due"
end

local function file_bytes_key() -- the sum of `offset` of the shard's files
  return prefix .. "file-bytes"
end

-- What a record takes of Redis, which counts against the quota for what devices store there.
local RECORD_BYTES = 1000

local function unknown_file()
  return refuse("unknown_file", "There is no such file, or it is no longer kept.")
end

local function add_to_sum(key, amount)
  if redis.call("INCRBY", key, string.format("%d", amount)) <= 0 then
    redis.call("DEL", key)
  end
end

local function look_again_by(id, time)
  redis.call("ZADD", files_due_key(), "LT", time, id)
end

local function keep_for(id, seconds)
  redis.call("HSET", file_key(id), "keep_until", now + seconds)
  look_again_by(id, now + seconds)
end

-- The refusal if the user's devices have no room for `bytes` more, or nil.
local function check_file_quota(user_id, bytes)
  local used, most = redis.call("GET", file_quota_key(user_id)) or 0, limits.max_device_file_bytes_per_user
  if used + bytes > most then
    local message = "This user's devices hold %.0f bytes of files, and this takes %.0f more. "
      .. "The limit is %.0f (--max-device-file-bytes-per-user)."
    return refuse("quota_exceeded", string.format(message, used, bytes, most))
  end
end

local function charge_file(id, user_id, bytes)
  redis.call("HINCRBY", file_key(id), "charged", string.format("%d", bytes))
  add_to_sum(file_quota_key(user_id), bytes)
end

local function stored_file(id)
  local fields = redis.call("HGETALL", file_key(id))
  spend(3000 + #table.concat(fields))
  return fields
end

-- From now on the file is unknown, and takes no quota. Its bytes are due to be deleted.
local function delete_file(id)
  local user_id, charged, offset = unpack(redis.call("HMGET", file_key(id), "user_id", "charged", "offset"))
  spend(10000)
  if not user_id then
    return
  end
  redis.call("UNLINK", file_key(id), pins_key(id))
  redis.call("HSET", file_key(id), "deleted", user_id)
  redis.call("ZADD", files_due_key(), now, id)
  add_to_sum(file_bytes_key(), -offset)
  if charged then
    add_to_sum(file_quota_key(user_id), -charged)
    charge_quota(user_id, -RECORD_BYTES)
  end
end
