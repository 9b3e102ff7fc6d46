"""Django's admin log has no index for a row's history, nor for a user's recent actions."""

from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [
        ("admin", "0003_logentry_add_action_flag_choices"),
        ("games", "0002_presets_and_blocked_words"),
    ]
    operations = [
        migrations.RunSQL(
            f"CREATE INDEX {name} ON django_admin_log ({columns})", f"DROP INDEX {name}"
        )
        for name, columns in {
            "admin_log_of_object": "object_id, content_type_id",
            "admin_log_of_user": "user_id, action_time",
        }.items()
    ]
