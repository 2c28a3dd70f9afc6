"""The bus's streams: events, outcomes and dead letters."""
