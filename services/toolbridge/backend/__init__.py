"""What a backend does in the background: bus consumers, the sweeper, the relay, metrics."""
