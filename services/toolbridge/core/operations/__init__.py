"""What concerns a deployment as a whole: events, the feed, checks and erasure."""
