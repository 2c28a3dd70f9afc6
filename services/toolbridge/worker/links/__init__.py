"""One link per transport. A link only moves frames, and each is imported only when it is used."""
