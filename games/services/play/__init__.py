"""A game in play: moves, clocks, the log, hints and reviews. Start reading at `drafts`."""
