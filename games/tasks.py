from celery import shared_task

from games.services import clocks, courier, deliveries, logs, players, tables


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
def clear_expired() -> None:
    players.clear_expired_codes()
    tables.clear_old_keys()
    deliveries.clear_old()
