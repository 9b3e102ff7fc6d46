"""Ending a process that is alive but stuck. Supervisors restart only one that has exited."""

import logging
import os
import sys
import threading
import time
import traceback
from collections.abc import Callable

logger = logging.getLogger(__name__)

LOOK_SECONDS = 5.0
# Looks are counted, not seconds, so a process that was itself suspended is not taken for stuck.
LOOKS = 18


class Watchdog:
    """Exits with 1 once there has long been no `progress`, and all that time it `has_work`."""

    def __init__(self, complaint: str, has_work: Callable[[], bool] = lambda: True) -> None:
        self._complaint, self._has_work = complaint, has_work
        self._looks = 0

    def start(self) -> None:
        threading.Thread(target=self._watch, daemon=True).start()

    def progress(self, **_: object) -> None:
        self._looks = 0

    def _watch(self) -> None:
        while self._looks < LOOKS:
            time.sleep(LOOK_SECONDS)
            self._looks += 1
            if self._looks > 1 and not self._has_work():
                self.progress()
        stacks = [traceback.format_stack(frame) for frame in sys._current_frames().values()]
        logger.critical("%s, so it exits", self._complaint, extra={"fields": {"stacks": stacks}})
        # An orderly exit would wait for whatever is stuck.
        os._exit(1)
