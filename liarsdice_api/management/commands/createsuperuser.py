from typing import Any

from django.contrib.auth.management.commands import createsuperuser
from django.core.management import call_command


class Command(createsuperuser.Command):
    """Django's own, on a database that no server has migrated yet too."""

    def execute(self, *args: Any, **options: Any) -> Any:
        call_command("migrate", interactive=False, verbosity=0)
        return super().execute(*args, **options)
