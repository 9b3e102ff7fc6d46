"""Starting `liarsdice` in a process of its own, with its clock moved on if a test asks.

Importing the libraries is most of a start, so each process is forked from one that has imported
them already. It reads its own environment and settings, as any other would.
"""

import multiprocessing
import os
import runpy
import signal
import sys
import time
from multiprocessing.connection import wait

import time_machine

from tests.support import chance

# None of these reads a setting as it is imported.
_PRELOADED = [
    *("django.contrib.admin", "django.core.management.commands.migrate", "django.test"),
    *("django.core.wsgi", "django.db.backends.postgresql.base", "django.db.migrations.executor"),
    *("django_stubs_ext", "celery.app.base", "celery.bin.celery", "celery.apps.worker"),
    *("kombu.transport.redis", "uvicorn", "uvicorn.protocols.http.httptools_impl", "uvloop"),
    *("a2wsgi", "babel.messages.pofile", "environ", "filelock", "jsonschema", "prometheus_client"),
    *("httpx", "yaml", "games.names.profanity", "games.sheet", "games.tools.arena"),
    *("requests", "sqlite3", "numpy.random", "platformdirs", "pygments", "uritemplate"),
    __name__,
]
_forks = multiprocessing.get_context("forkserver")
_forks.set_forkserver_preload(_PRELOADED)


class Forked:
    """As much of `subprocess.Popen` as the tests use."""

    def __init__(self, arguments, env, cwd, stdout, stderr, shift):
        self._child = _forks.Process(target=_run, args=[arguments, env, cwd, stdout, stderr, shift])
        self._child.start()
        self.pid, self.terminate = self._child.pid, self._child.terminate

    def poll(self):
        return self._child.exitcode

    def wait(self, timeout=None):
        if self._child.exitcode is None and not wait([self._child.sentinel], timeout):
            raise TimeoutError(f"process {self.pid} is still running")
        self._child.join()
        return self._child.exitcode


def _run(arguments, env, cwd, stdout, stderr, shift):
    os.setsid()
    os.chdir(cwd)
    os.environ.clear()
    os.environ.update(env)
    for stream, path in ((1, stdout), (2, stderr)):
        os.dup2(os.open(path, os.O_WRONLY | os.O_APPEND | os.O_CREAT), stream)
    # multiprocessing has put a descriptor of its own there, which uvicorn's workers would lack.
    sys.stdin = os.fdopen(0)
    if shift is not None:
        _move_clock(shift)
    if chance.FILE in env:
        chance.take_over()
    sys.argv = ["manage.py", *arguments]
    runpy.run_path("manage.py", run_name="__main__")


def _move_clock(seconds):
    """SIGUSR1 sets it a further 30 days ahead."""
    clock = time_machine.travel(time.time() + seconds).start()
    signal.signal(signal.SIGUSR1, lambda *_: clock.shift(30 * 24 * 3600))
