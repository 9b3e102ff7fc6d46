"""What every endpoint stands on: authentication, parsing, limits, paging and errors."""
