"""Runs this process's scripts with a change to their source."""

import hashlib

from toolbridge.ledger.redis.script import Script

# Goes ahead of each script, and fails one that does too much in a run.
METER = """
local real_redis, commands, loaded = redis, 0, 0
local function size_of(value)
  local size = type(value) == "string" and #value + 100 or 0
  for _, member in ipairs(type(value) == "table" and value or {}) do
    size = size + size_of(member)
  end
  return size
end
local redis = setmetatable({ call = function(...)
  local answer = real_redis.call(...)
  commands, loaded = commands + 1, loaded + size_of(answer)
  assert(commands < 8000, "too many commands")
  assert(loaded < 1500000, "too much loaded")
  return answer
end }, { __index = real_redis })
"""


def edit_scripts(monkeypatch, edit):
    """`edit` takes a script's name and source, and gives the source to run."""
    real_source, sources = Script.source.func, {}

    def source(script):
        if script not in sources:
            sources[script] = edit(script.name, real_source(script))
        return sources[script]

    monkeypatch.setattr(Script, "source", property(source))
    sha = property(lambda script: hashlib.sha1(source(script).encode()).hexdigest())
    monkeypatch.setattr(Script, "sha", sha)


def meter_scripts(monkeypatch):
    edit_scripts(monkeypatch, lambda _, source: source.replace("\n", METER, 1))
