"""Tasks, retries, logs and settings that any part may use. It knows nothing of calls."""
