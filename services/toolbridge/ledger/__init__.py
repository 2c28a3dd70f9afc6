"""Everything stored in Redis: key names, Lua scripts and one typed door per script."""
