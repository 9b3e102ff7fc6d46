"""The timed jobs. Each sweeps the database for what is due, so a missed run loses nothing."""

from typing import Any

from celery import Celery, signals
from django.conf import settings

# Seconds between runs.
SCHEDULE = {
    "games.tasks.fire_deadlines": 2,
    "daily.tasks.turn_day": 5,
    "daily.tasks.examine_results": 10,
    "games.tasks.clear_expired": 15,
    "daily.tasks.forget_addresses": 15,
}

app = Celery("liarsdice")
app.conf.update(
    broker_url=settings.REDIS_URL,
    broker_connection_retry_on_startup=True,
    broker_connection_max_retries=None,
    task_ignore_result=True,
    worker_prefetch_multiplier=1,
    # In memory: a job catches up by itself, so beat has nothing to remember.
    beat_scheduler="celery.beat:Scheduler",
    beat_schedule={
        # A run that is still queued a minute on has a fresher one behind it.
        name: {"task": name, "schedule": seconds, "options": {"expires": 60}}
        for name, seconds in SCHEDULE.items()
    },
)
app.autodiscover_tasks()


@signals.setup_logging.connect
def keep_django_logging(**_: Any) -> None:
    """With a receiver here, Celery leaves logging as Django set it up."""
