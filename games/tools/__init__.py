"""What runs from the command line with no database: the arena, `verify`, and training."""
