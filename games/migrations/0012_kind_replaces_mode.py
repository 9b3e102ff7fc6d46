from importlib import import_module

from django.db import migrations, models

import games.models.fields


class Migration(migrations.Migration):
    dependencies = [("games", "0011_fill_kinds")]

    operations = [
        # This locks the table, so the second fill takes in every game that was made since the first.
        migrations.RemoveIndex("game", "matches_waiting"),
        migrations.RunPython(import_module("games.migrations.0011_fill_kinds").fill),
        migrations.AlterField("game", "kind", games.models.fields.KindField()),
        migrations.RemoveField("game", "mode"),
        migrations.RemoveField("game", "ranked"),
        migrations.AddIndex(
            "game",
            models.Index(
                condition=models.Q(("kind", "match"), ("status", "waiting")),
                fields=["starts_at"],
                name="matches_waiting",
            ),
        ),
    ]
