"""The Python device: tool registry, runner, journal and one link per transport."""
