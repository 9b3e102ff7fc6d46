from typing import Any

from celery import signals
from django.utils import timezone

from games.models import JobRun


@signals.task_success.connect
def record_run(sender: Any, **_: Any) -> None:
    JobRun.objects.update_or_create(name=sender.name, defaults={"finished_at": timezone.now()})
