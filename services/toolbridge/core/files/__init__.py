"""The rules for files: uploading, reading, naming and keeping them."""
