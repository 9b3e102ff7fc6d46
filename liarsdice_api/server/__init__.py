"""The thin asynchronous layer in front of Django. Start reading at `gateway`."""
