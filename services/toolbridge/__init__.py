"""Run an AI agent's tool calls on the right person's device, once."""
