"""The agent's side: Bridge, turns and framework adapters."""
