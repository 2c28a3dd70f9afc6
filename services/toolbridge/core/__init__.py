"""The rules: admission, targeting, tool policy, conversations and a device's session."""
