"""The timed jobs. Each sweeps the database for what is due, so a missed run loses nothing."""

from typing import Any

from celery import Celery, signals
from django.conf import settings
from kombu import Connection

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
    "games.tasks.count_play": 15,
    "games.tasks.prune": 15,
    "daily.tasks.forget_addresses": 15,
}
# With three, a long closing and a backlog to pack still leave one for turn clocks.
JOBS_AT_ONCE = 3

app = Celery("liarsdice")
app.conf.update(
    **service_urls.broker(settings.REDIS),
    # A frozen Redis must not keep beat or a worker for ever.
    broker_transport_options={"socket_timeout": 10, "socket_connect_timeout": 3},
    broker_connection_retry_on_startup=True,
    broker_connection_max_retries=None,
    task_ignore_result=True,
    # A job takes seconds. The child that one has hung in is replaced.
    task_time_limit=60,
    worker_prefetch_multiplier=1,
    # A child that starts slowly, on a busy host, is not taken for dead.
    worker_proc_alive_timeout=60,
    beat_scheduler="liarsdice_api.beat:Scheduler",
)
app.autodiscover_tasks()


def jobs_queued(broker: Connection) -> int:
    channel: Any = broker.default_channel
    return int(channel.queue_declare(app.conf.task_default_queue).message_count)


@signals.worker_init.connect
def bound_waits(**_: Any) -> None:
    bounds.enforce()


@signals.setup_logging.connect
def keep_django_logging(**_: Any) -> None:
    """With a receiver here, Celery leaves logging as Django set it up."""
