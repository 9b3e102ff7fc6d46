"""How Normal and Sharp play the two poker games."""
