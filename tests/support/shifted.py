"""`python -m tests.support.shifted SECONDS ...` is `liarsdice ...` with its clock moved on.

SIGUSR1 sets it a further 30 days ahead.
"""

import signal
import sys
import time

import time_machine

from liarsdice_api.cli import main

if __name__ == "__main__":
    clock = time_machine.travel(time.time() + float(sys.argv.pop(1))).start()
    signal.signal(signal.SIGUSR1, lambda *_: clock.shift(30 * 24 * 3600))
    main()
