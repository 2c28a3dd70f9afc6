"""Brings what an earlier release stored to today's format. Nothing else reads an older one."""
