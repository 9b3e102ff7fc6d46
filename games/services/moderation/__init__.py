"""What players can do about each other: blocks and reports."""
