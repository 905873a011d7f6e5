-- Applies a change if its records are as expected. Returns 1, or 0 for a conflict.
--
-- ARGV starts with the number of keys in each of six sections. KEYS and the rest of ARGV then hold:
--   expected records    a value for each key, empty for none
--   records to write    a value for each key
--   counters            for each key a count, then that many fields, each followed by its amount
--   members to insert   for each key a count, then that many members
--   members to remove   likewise
--   records to delete   nothing
--
-- Redis does not roll a script back, so all that can fail is tried before the first write. Out of memory,
-- it refuses only a script's first write, and only one that can grow: hence the order of the sections.

local call = redis.call
local expected, written, counters, inserts, removals, deleted = unpack(ARGV, 1, 6)
local key, arg = 0, 6
local chunk = 1000 -- unpack has a limit

for from = 1, tonumber(expected), chunk do
  local n = math.min(chunk, expected - from + 1)
  local values = call('MGET', unpack(KEYS, key + 1, key + n))
  for i = 1, n do
    if (values[i] or '') ~= ARGV[arg + i] then return 0 end
  end
  key, arg = key + n, arg + n
end

for i = 1, counters + inserts + removals do
  local name = KEYS[key + written + i]
  local kind = call('TYPE', name).ok
  if kind ~= 'none' and kind ~= (i <= tonumber(counters) and 'hash' or 'zset') then
    return redis.error_reply('WRONGTYPE ' .. name .. ' holds a ' .. kind)
  end
end

if redis.acl_check_cmd and #KEYS > key then
  local name = KEYS[#KEYS]
  for _, command in ipairs { { 'MSET', name, 0 }, { 'HINCRBY', name, 0, 0 }, { 'HDEL', name, 0 },
    { 'ZADD', name, 0, 0 }, { 'ZREM', name, 0 }, { 'DEL', name } } do
    if not redis.acl_check_cmd(unpack(command)) then
      return redis.error_reply('NOPERM this user may not run ' .. command[1])
    end
  end
end

for from = 1, tonumber(written), chunk do
  local n, list = math.min(chunk, written - from + 1), {}
  for i = 1, n do
    list[2 * i - 1], list[2 * i] = KEYS[key + i], ARGV[arg + i]
  end
  call('MSET', unpack(list))
  key, arg = key + n, arg + n
end

for _ = 1, tonumber(counters) do
  key, arg = key + 1, arg + 1
  for _ = 1, tonumber(ARGV[arg]) do
    if call('HINCRBY', KEYS[key], ARGV[arg + 1], ARGV[arg + 2]) == 0 then
      call('HDEL', KEYS[key], ARGV[arg + 1])
    end
    arg = arg + 2
  end
end

for index = 1, inserts + removals do
  key, arg = key + 1, arg + 1
  local count = tonumber(ARGV[arg])
  for from = 1, count, chunk do
    local n = math.min(chunk, count - from + 1)
    if index <= tonumber(inserts) then
      local list = {}
      for i = 1, n do
        list[2 * i - 1], list[2 * i] = '0', ARGV[arg + i]
      end
      call('ZADD', KEYS[key], unpack(list))
    else
      call('ZREM', KEYS[key], unpack(ARGV, arg + 1, arg + n))
    end
    arg = arg + n
  end
end

for from = 1, tonumber(deleted), chunk do
  call('DEL', unpack(KEYS, key + from, key + math.min(from + chunk - 1, tonumber(deleted))))
end

return 1
