"""What Redis knows of files: their records, pins and quota. The bytes are in the file store."""
