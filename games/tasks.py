from celery import shared_task

from games.services import clocks, logs, players, ratings, reactions, tables


@shared_task
def fire_deadlines() -> None:
    clocks.sweep()


@shared_task
def pack_finished() -> None:
    logs.pack_finished()


@shared_task
def clear_expired() -> None:
    players.clear_expired_codes()
    tables.clear_old_keys()
    reactions.clear_old()
    ratings.clear_old_meetings()
