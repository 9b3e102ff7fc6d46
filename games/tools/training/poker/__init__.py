"""The poker games in bulk, and the partners that Master practises them with."""
