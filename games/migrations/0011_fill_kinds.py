"""A few rows to a transaction, so that no game is held for long. It can be stopped and run again."""

from typing import Any

from django.db import migrations
from django.db.models import Case, TextField, Value, When

AT_ONCE = 2000
KIND = Case(
    When(starts_at__isnull=False, then=Value("match")),
    When(ranked=True, then=Value("ranked")),
    When(mode="daily", then=Value("practice")),
    default="mode",
    output_field=TextField(),
)


def fill(apps: Any, schema_editor: Any) -> None:
    games = apps.get_model("games", "Game").objects
    left = unfilled = games.filter(kind=None).order_by("id")
    while ids := list(left.values_list("id", flat=True)[:AT_ONCE]):
        games.filter(id__in=ids).update(kind=KIND)
        left = unfilled.filter(id__gt=ids[-1])


class Migration(migrations.Migration):
    atomic = False
    dependencies = [("games", "0010_kind_of_table")]

    operations = [migrations.RunPython(fill, migrations.RunPython.noop)]
