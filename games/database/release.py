"""Holding this process's release to the one that the database was migrated by.

Code of one release misreads the rows of another, often without an error. So a process reads the
list of migrations before it uses a connection, and again whenever its `Lease` has run out.
`migrate` adds `MIGRATING` to that list and waits out every lease before it changes anything.
"""

import pkgutil
import time
from collections.abc import Iterable
from importlib import import_module

from django.conf import settings
from django.db import OperationalError

from games.database import bounds

# A migration's app and name.
Key = tuple[str, str]

LEASE_SECONDS = 2
MIGRATING: Key = ("liarsdice_api", "migrating")
APPLIED = "SELECT app, name FROM django_migrations"

# Listed at the start, since an upgrade may replace the files under a running process.
_KNOWN = {
    (app, module.name)
    for app in settings.OWN_APPS
    for module in pkgutil.iter_modules(import_module(f"{app}.migrations").__path__)
}


class WrongRelease(OperationalError):
    """To this process the database is away until the two are of one release."""


class Lease:
    """The database suited this process when this was made. `applied` is read only then."""

    def __init__(self, applied: Iterable[Key]) -> None:
        self._ends = time.monotonic() + LEASE_SECONDS
        found = set(applied)
        if later := sorted(key for key in found - _KNOWN if key[0] in settings.OWN_APPS):
            raise WrongRelease(
                f"A later release has migrated the database, to {'.'.join(later[-1])}. "
                "Run that release, or restore a backup from before it."
            )
        # The others include whoever is to migrate it.
        if bounds.enforced and (MIGRATING in found or not found >= _KNOWN):
            raise WrongRelease(
                "The database is not fully migrated. Unless that is under way, "
                "run `liarsdice migrate`."
            )

    @property
    def holds(self) -> bool:
        return time.monotonic() < self._ends
