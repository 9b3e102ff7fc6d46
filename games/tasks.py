from celery import shared_task

from games.services import clocks, players, tables


@shared_task
def fire_deadlines() -> None:
    clocks.sweep()


@shared_task
def clear_expired() -> None:
    players.clear_expired_codes()
    tables.clear_old_keys()
