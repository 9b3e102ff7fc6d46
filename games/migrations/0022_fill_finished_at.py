"""A few rows to a transaction, so that no game is held for long. It can be stopped and run again."""

import datetime as dt
import json
from typing import Any

from django.db import migrations
from django.db.models import F, Q, TextField
from django.db.models.functions import Cast
from django.utils import timezone

from games.models import packing

AT_ONCE = 2000
# The admin's overview reaches back this far.
DAYS_SHOWN = 36


def fill(apps: Any, schema_editor: Any) -> None:
    games = apps.get_model("games", "Game").objects
    left = unfilled = games.filter(status="finished", finished_at=None).order_by("id")
    while ids := list(left.values_list("id", flat=True)[:AT_ONCE]):
        some = unfilled.filter(id__in=ids)
        # Only these can have logged a rematch after their finish.
        followed = some.filter(Q(rematches__isnull=False) | Q(table__isnull=True))
        for game_id in list(followed.values_list("id", flat=True)):
            games.filter(id=game_id).update(finished_at=_finish_in_log(apps, game_id))
        some.update(finished_at=F("updated_at"))
        left = unfilled.filter(id__gt=ids[-1])


def _finish_in_log(apps: Any, game_id: Any) -> Any:
    rows = apps.get_model("games", "Event").objects.filter(game=game_id)
    packs = apps.get_model("games", "PackedLog").objects.filter(game=game_id)
    lines = list(rows.values_list("at", Cast("record", TextField())))
    try:
        lines += [line for pack in packs for line in packing.unpack(pack.data)]
        return next(at for at, text in lines[::-1] if json.loads(text)["type"] == "game_finished")
    except Exception:
        # A damaged game must not stop the upgrade.
        return None


def mark_days_with_no_visits(apps: Any, schema_editor: Any) -> None:
    if not apps.get_model("games", "Player").objects.exists():
        return
    days = apps.get_model("games", "DayCount").objects
    midnight = timezone.now().replace(hour=0, minute=0, second=0, microsecond=0)
    for start in (midnight - dt.timedelta(days=age) for age in range(DAYS_SHOWN)):
        days.get_or_create(date=start.date(), defaults={"counted_until": start})
    days.update(visits_known=False)


class Migration(migrations.Migration):
    atomic = False
    dependencies = [("games", "0021_results")]

    operations = [
        migrations.RunPython(fill, migrations.RunPython.noop),
        migrations.RunPython(mark_days_with_no_visits, migrations.RunPython.noop),
    ]
