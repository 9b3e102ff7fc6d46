"""Atomic counts over a window that opens at a key's first hit."""

import logging
import threading
import time
from functools import cache
from typing import Any, NamedTuple, Protocol

import redis
from django.conf import settings
from redis.backoff import NoBackoff
from redis.retry import Retry

logger = logging.getLogger(__name__)


class Count(NamedTuple):
    hits: int
    seconds_left: float


class Counters(Protocol):
    def add(self, key: str, amount: int, window: int) -> Count: ...


class LocalCounters:
    _PRUNE_EVERY = 60

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._windows: dict[str, tuple[int, float]] = {}
        self._pruned_at = time.monotonic()

    def add(self, key: str, amount: int, window: int) -> Count:
        with self._lock:
            now = time.monotonic()
            if now > self._pruned_at + self._PRUNE_EVERY:
                self._windows = {k: entry for k, entry in self._windows.items() if entry[1] > now}
                self._pruned_at = now
            hits, ends_at = self._windows.get(key, (0, now))
            if ends_at <= now:
                hits, ends_at = 0, now + window
            self._windows[key] = hits + amount, ends_at
            return Count(hits + amount, ends_at - now)


class SharedCounters:
    """Counts in Redis, and in this process while Redis is away."""

    _TIMEOUT = 0.25
    # After a failure Redis is left alone for this long, so that requests do not each wait on it.
    _REST = 5
    _ADD = """
        redis.call('SET', KEYS[1], 0, 'EX', ARGV[2], 'NX')
        return {redis.call('INCRBY', KEYS[1], ARGV[1]), redis.call('PTTL', KEYS[1])}"""

    def __init__(self, address: dict[str, Any]) -> None:
        client = redis.Redis(
            **address,
            socket_timeout=self._TIMEOUT,
            socket_connect_timeout=self._TIMEOUT,
            retry=Retry(NoBackoff(), retries=0),
        )
        self._add = client.register_script(self._ADD)
        self._local = LocalCounters()
        self._resting_until = 0.0

    def add(self, key: str, amount: int, window: int) -> Count:
        if time.monotonic() >= self._resting_until:
            try:
                hits, millis_left = self._add([f"liarsdice:limit:{key}"], [amount, window])
                return Count(hits, millis_left / 1000)
            except redis.RedisError as error:
                logger.warning("redis unavailable, so limits are per process", exc_info=error)
                self._resting_until = time.monotonic() + self._REST
        return self._local.add(key, amount, window)


@cache
def counters() -> Counters:
    return SharedCounters(settings.REDIS) if settings.REDIS else LocalCounters()
