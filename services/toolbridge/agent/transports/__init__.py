"""How a Bridge reaches the ledger: through a backend, or on Redis itself."""
