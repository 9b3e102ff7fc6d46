"""`python -m tests.support.shifted SECONDS ...` is `liarsdice ...` with its clock moved on."""

import sys
import time

import time_machine

from liarsdice_api.cli import main

if __name__ == "__main__":
    time_machine.travel(time.time() + float(sys.argv.pop(1))).start()
    main()
