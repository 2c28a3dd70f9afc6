"""The API keys that were made through the API."""
