"""Answering turns: the runner, and what an agent can do in one."""
