"""How Normal and Sharp play the standard game, under any of its rules."""
