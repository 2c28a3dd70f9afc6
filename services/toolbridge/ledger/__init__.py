"""Everything stored in Redis: key names, Lua scripts and a typed function for each script."""
