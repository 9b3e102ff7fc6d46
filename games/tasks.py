from celery import shared_task

from games.services import topics
from games.services.play import clocks, event_log
from games.services.players import activity, devices, erasure, pruning, stats
from games.services.ratings import ratings
from games.services.tables import matches, opening, reactions
from games.services.webhooks import deliveries, dispatcher, feed


@shared_task
def fire_deadlines() -> None:
    clocks.sweep()


@shared_task
def send_notices() -> None:
    dispatcher.start()


@shared_task
def pack_finished() -> None:
    event_log.pack_finished()
    event_log.pack_idle()


@shared_task
def count_play() -> None:
    stats.count_earlier()
    stats.release_withheld()


@shared_task
def prune() -> None:
    erasure.look_again()
    pruning.drop_empty_matches()
    pruning.prune()


@shared_task
def count_activity() -> None:
    activity.count()


@shared_task
def clear_expired() -> None:
    devices.clear_expired_codes()
    opening.clear_old_keys()
    reactions.clear_old()
    ratings.clear_old_meetings()
    matches.clear_old_walkouts()
    deliveries.clear_old()
    feed.clear_old()
    topics.clear_old()
