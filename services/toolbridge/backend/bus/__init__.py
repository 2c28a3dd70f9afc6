"""The bus: reading its event streams, acting on each event, and answering producers."""
