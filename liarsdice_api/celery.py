"""The timed jobs. Each sweeps the database for what is due, so a missed run loses nothing."""

from typing import Any

from celery import Celery, beat, signals
from django.conf import settings

from games.database import bounds
from liarsdice_api import service_urls

# Seconds between runs.
SCHEDULE = {
    "games.tasks.send_notices": 1,
    "games.tasks.fire_deadlines": 2,
    "daily.tasks.turn_day": 5,
    "games.tasks.pack_finished": 5,
    "daily.tasks.examine_results": 10,
    "games.tasks.clear_expired": 15,
    "games.tasks.count_activity": 15,
    "daily.tasks.forget_addresses": 15,
}
# With three, a long closing and a backlog to pack still leave one for turn clocks.
JOBS_AT_ONCE = 3
MAX_QUEUED = 3 * len(SCHEDULE)


class Scheduler(beat.Scheduler):
    """In memory: a job catches up by itself, so beat has nothing to remember."""

    def apply_async(self, entry: Any, producer: Any = None, *args: Any, **kwargs: Any) -> Any:
        """Only a worker drops expired jobs, so with none running they would pile up for ever."""
        queue = producer.channel.queue_declare(app.conf.task_default_queue)
        if queue.message_count < MAX_QUEUED:
            return super().apply_async(entry, producer, *args, **kwargs)
        return None


app = Celery("liarsdice")
app.conf.update(
    **service_urls.broker(settings.REDIS),
    # A frozen Redis must not keep beat or a worker for ever.
    broker_transport_options={"socket_timeout": 10, "socket_connect_timeout": 3},
    broker_connection_retry_on_startup=True,
    broker_connection_max_retries=None,
    task_ignore_result=True,
    worker_prefetch_multiplier=1,
    # A child that starts slowly, on a busy host, is not taken for dead.
    worker_proc_alive_timeout=60,
    beat_scheduler=f"{__name__}:Scheduler",
    beat_schedule={
        # A run that is still queued a minute on has a fresher one behind it.
        name: {"task": name, "schedule": seconds, "options": {"expires": 60}}
        for name, seconds in SCHEDULE.items()
    },
)
app.autodiscover_tasks()


@signals.worker_init.connect
def bound_waits(**_: Any) -> None:
    bounds.enforce()


@signals.setup_logging.connect
def keep_django_logging(**_: Any) -> None:
    """With a receiver here, Celery leaves logging as Django set it up."""
