"""A queue for the writers of one process.

SQLite has one lock and no queue. Whoever finds it taken sleeps for longer and longer, so beside
a few busy jobs a request could lose the race for it until its time ran out.
"""

import threading
from collections import deque

_changed = threading.Condition()
# The first is the one that writes.
_queue: deque[object] = deque()


def wait_for_turn(writer: object, seconds: float) -> bool:
    """Whether its turn came in time. Either way it must `leave`."""
    with _changed:
        _queue.append(writer)
        return _changed.wait_for(lambda: _queue[0] is writer, seconds)


def leave(writer: object) -> None:
    with _changed:
        if writer in _queue:
            _queue.remove(writer)
            _changed.notify_all()
