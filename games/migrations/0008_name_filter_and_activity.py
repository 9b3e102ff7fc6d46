import logging
from typing import Any

from django.apps.registry import Apps
from django.db import DatabaseError, migrations, models, transaction

ANYWHERE = ["asshole", "bitch", "fuck"]


def widen_words(apps: Apps, schema_editor: object) -> None:
    words: Any = apps.get_model("games", "BlockedWord").objects
    words.filter(word__in=ANYWHERE).update(anywhere=True)


def index_parts_of_names(apps: Apps, schema_editor: Any) -> None:
    """It only makes a moderator's search quicker, so a database that may not have it goes on."""
    if schema_editor.connection.vendor != "postgresql":
        return
    try:
        with transaction.atomic():
            schema_editor.execute("CREATE EXTENSION IF NOT EXISTS pg_trgm")
            schema_editor.execute(
                "CREATE INDEX IF NOT EXISTS players_by_part_of_name "
                "ON games_player USING gin (folded_name gin_trgm_ops)"
            )
    except DatabaseError as error:
        logging.getLogger(__name__).warning("names are not indexed for search: %s", error)


class Migration(migrations.Migration):
    dependencies = [("games", "0007_tables_and_strangers")]

    operations = [
        migrations.CreateModel(
            name="DayCount",
            fields=[
                ("date", models.DateField(primary_key=True, serialize=False)),
                ("players", models.PositiveIntegerField(default=0)),
                ("games", models.PositiveIntegerField(default=0)),
                ("counted_until", models.DateTimeField()),
            ],
        ),
        migrations.AlterField(
            model_name="blockedword",
            name="word",
            field=models.CharField(
                help_text="A word or phrase. Joined, spaced, stretched and look-alike spellings are caught too.",
                max_length=100,
                unique=True,
            ),
        ),
        migrations.AddField(
            model_name="blockedword",
            name="anywhere",
            field=models.BooleanField(
                db_default=False,
                default=False,
                help_text="Even inside other words. Ticked for “ass”, it would refuse Cassidy.",
                verbose_name="match anywhere",
            ),
        ),
        migrations.RunPython(index_parts_of_names, migrations.RunPython.noop),
        migrations.RunPython(widen_words, migrations.RunPython.noop),
    ]
