"""Wire shapes, the state table, error codes and limits. No I/O."""
