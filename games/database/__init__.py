"""Django's PostgreSQL backend, taught to outlast a stall, a failover, a pooler and a bad clock."""
