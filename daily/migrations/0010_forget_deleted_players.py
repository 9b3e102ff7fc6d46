"""Earlier releases left a deleted player's name in the admin log, and reasons that may quote it."""

from typing import Any

from django.db import migrations

NAMELESS = "(deleted player)"


def forget(apps: Any, schema_editor: object) -> None:
    attempts = apps.get_model("daily", "Attempt").objects.filter(player__name=None)
    players = apps.get_model("games", "Player").objects.filter(name=None)
    log = apps.get_model("admin", "LogEntry").objects

    def rewrite(entry: Any, subject: str) -> None:
        done = entry.change_message.partition(":")[0]
        log.filter(id=entry.id).update(object_repr=subject, change_message=done)

    for entry in log.filter(content_type__app_label="games", content_type__model="player"):
        if players.filter(id=entry.object_id).exists():
            rewrite(entry, NAMELESS)
    for entry in log.filter(content_type__app_label="daily", content_type__model="attempt"):
        if attempt := attempts.filter(id=entry.object_id).first():
            rewrite(entry, f"{NAMELESS} on {attempt.day_id}")
    attempts.exclude(reason="").update(reason="")
    apps.get_model("games", "Report").objects.filter(case__player__name=None).update(name="")
    apps.get_model("games", "IdempotencyKey").objects.filter(player__name=None).delete()


class Migration(migrations.Migration):
    dependencies = [("daily", "0009_reviewed_flags")]
    operations = [migrations.RunPython(forget, migrations.RunPython.noop)]
