"""Django's SQLite backend, with a queue for writers, and kept off another release's file."""
