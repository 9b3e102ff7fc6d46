"""The Moderators group. A migration runs once, so an operator's later edits to it stand."""

from typing import Any

from django.apps import apps as installed
from django.apps.registry import Apps
from django.contrib.auth.management import create_permissions
from django.db import migrations

PERMISSIONS = {
    "admin": ["view_logentry"],
    "daily": ["view_day", "view_attempt", "moderate_attempt"],
    "games": [
        *("view_player", "moderate_player", "view_game"),
        *("view_blockedword", "add_blockedword", "change_blockedword", "delete_blockedword"),
    ],
}


def create_group(apps: Apps, schema_editor: object) -> None:
    groups: Any = apps.get_model("auth", "Group").objects
    permissions = apps.get_model("auth", "Permission").objects
    moderators, _ = groups.get_or_create(name="Moderators")
    for app, codenames in PERMISSIONS.items():
        # Django would create them only after the last migration.
        create_permissions(installed.get_app_config(app), verbosity=0, apps=apps)
        granted = permissions.filter(content_type__app_label=app, codename__in=codenames)
        moderators.permissions.add(*granted)


class Migration(migrations.Migration):
    dependencies = [
        ("admin", "0003_logentry_add_action_flag_choices"),
        ("auth", "0012_alter_user_first_name_max_length"),
        ("contenttypes", "0002_remove_content_type_name"),
        ("daily", "0002_daily_settings"),
    ]
    operations = [migrations.RunPython(create_group, migrations.RunPython.noop)]
