from celery import shared_task

from games.services import (
    activity,
    clocks,
    courier,
    deliveries,
    logs,
    players,
    ratings,
    reactions,
    tables,
)


@shared_task
def fire_deadlines() -> None:
    clocks.sweep()


@shared_task
def send_notices() -> None:
    courier.send_out()


@shared_task
def pack_finished() -> None:
    logs.pack_finished()


@shared_task
def count_activity() -> None:
    activity.count()


@shared_task
def clear_expired() -> None:
    players.clear_expired_codes()
    tables.clear_old_keys()
    reactions.clear_old()
    ratings.clear_old_meetings()
    deliveries.clear_old()
