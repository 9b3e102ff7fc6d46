"""The schema, in both flavours, and the page that shows it."""
