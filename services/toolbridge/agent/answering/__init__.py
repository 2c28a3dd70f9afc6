"""What every framework adapter does in answering a turn, whatever its messages look like."""
