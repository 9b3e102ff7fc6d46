name: liarsdice

# Docker keeps every line for ever unless told otherwise, and each request makes one.
x-logging: &logging
  driver: json-file
  options: {max-size: 20m, max-file: "5"}

x-liarsdice: &liarsdice
  logging: *logging
  build: .
  restart: unless-stopped
  environment:
    DATABASE_URL: postgres://liarsdice@/liarsdice?host=/var/run/postgresql
    REDIS_URL: redis://redis:6379/0
    # Left empty, a key is made at the first start and kept in the data volume.
    SECRET_KEY: ${SECRET_KEY:-}
    ALLOWED_HOSTS: ${ALLOWED_HOSTS:-}
    DEBUG: ${DEBUG:-}
    LIARSDICE_DIRECT_DATABASE_URL: ${LIARSDICE_DIRECT_DATABASE_URL:-}
    LIARSDICE_DAILY_TIME_ZONE: ${LIARSDICE_DAILY_TIME_ZONE:-}
    LIARSDICE_TRUSTED_PROXIES: ${LIARSDICE_TRUSTED_PROXIES:-}
    LIARSDICE_RATE_LIMITS: ${LIARSDICE_RATE_LIMITS:-}
    LIARSDICE_ADDRESS_LIMIT_FACTOR: ${LIARSDICE_ADDRESS_LIMIT_FACTOR:-}
    LIARSDICE_KEEP_ALIVE: ${LIARSDICE_KEEP_ALIVE:-}
    LIARSDICE_KEEP_DAYS: ${LIARSDICE_KEEP_DAYS:-}
    LIARSDICE_INVITE_URL: ${LIARSDICE_INVITE_URL:-}
    LIARSDICE_LEAGUE_URL: ${LIARSDICE_LEAGUE_URL:-}
    LIARSDICE_REPLAY_URL: ${LIARSDICE_REPLAY_URL:-}
    LIARSDICE_DAILY_URL: ${LIARSDICE_DAILY_URL:-}
    LIARSDICE_MATCH_WAIT: ${LIARSDICE_MATCH_WAIT:-}
    LIARSDICE_MAX_CLOCK_SKEW: ${LIARSDICE_MAX_CLOCK_SKEW:-}
    LIARSDICE_MAX_WAITERS: ${LIARSDICE_MAX_WAITERS:-}
    LIARSDICE_METRICS_TOKEN: ${LIARSDICE_METRICS_TOKEN:-}
  volumes:
    - data:/data
    - postgres-socket:/var/run/postgresql

# The web service migrates, so the jobs start after it.
x-after-web: &after-web
  web: {condition: service_healthy}
  redis: {condition: service_healthy}

services:
  web:
    <<: *liarsdice
    command: [liarsdice, serve, --host, 0.0.0.0, --workers, "2"]
    ports: ["127.0.0.1:8000:8000"]
    depends_on:
      postgres: {condition: service_healthy}
    healthcheck:
      test: [CMD, python, -c, "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/health/ready')"]
      interval: 5s
      timeout: 10s
      # It answers only once it has migrated. Its first answer ends this period.
      start_period: 24h

  worker:
    <<: *liarsdice
    command: [liarsdice, worker]
    depends_on: *after-web
    healthcheck: &jobs-are-running
      test: [CMD, liarsdice, check_jobs]
      interval: 60s
      timeout: 30s
      start_period: 60s

  beat:
    <<: *liarsdice
    command: [liarsdice, beat]
    depends_on: *after-web
    healthcheck: *jobs-are-running

  postgres:
    image: postgres:17
    logging: *logging
    restart: unless-stopped
    # No network at all: it is reached through the socket volume, so there is no password to keep.
    network_mode: none
    shm_size: 256mb
    environment:
      POSTGRES_USER: liarsdice
      POSTGRES_HOST_AUTH_METHOD: trust
    volumes:
      - postgres:/var/lib/postgresql/data
      - postgres-socket:/var/run/postgresql
    healthcheck:
      # Over TCP, which the image's first-run set-up does not answer on.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, liarsdice]
      interval: 5s
      start_period: 60s

  redis:
    image: redis:7
    logging: *logging
    restart: unless-stopped
    # It holds only queued jobs and rate counts, and neither is worth keeping.
    command: [redis-server, --save, ""]
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 5s

volumes:
  data:
  postgres:
  postgres-socket:
