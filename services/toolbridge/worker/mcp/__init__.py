"""A worker as the client of MCP servers, whose tools it offers as its own."""
