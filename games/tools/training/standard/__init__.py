"""The standard game in bulk, and the partners that Master practises it with."""
