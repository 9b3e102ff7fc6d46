from celery import shared_task

from daily.services import days, scouting


@shared_task
def turn_day() -> None:
    days.turn()


@shared_task
def examine_results() -> None:
    scouting.examine_results()


@shared_task
def forget_addresses() -> None:
    scouting.forget_addresses()
