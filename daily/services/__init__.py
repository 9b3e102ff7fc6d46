"""The daily game. Each job here is safe to run twice, or twice at once, and catches up."""
