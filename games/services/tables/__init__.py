"""Getting people to a table: invites, the lobby, matches, rematches, the inbox and reactions."""
