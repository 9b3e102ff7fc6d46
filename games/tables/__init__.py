"""What is around the engine's table: its kind, who sits where, and its shape in JSON."""
