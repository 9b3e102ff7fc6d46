"""Whichever group moderates players gains the leagues, whatever it is now called."""

from typing import Any

from django.apps import apps as installed
from django.apps.registry import Apps
from django.contrib.auth.management import create_permissions
from django.db import migrations
from django.db.models import Q


def grant(apps: Apps, schema_editor: object) -> None:
    # Django would create them only after the last migration.
    create_permissions(installed.get_app_config("daily"), verbosity=0, apps=apps)
    granted = apps.get_model("auth", "Permission").objects.filter(
        content_type__app_label="daily", codename__in=["view_league", "moderate_league"]
    )
    groups: Any = apps.get_model("auth", "Group").objects
    for group in groups.filter(Q(name="Moderators") | Q(permissions__codename="moderate_player")):
        group.permissions.add(*granted)


class Migration(migrations.Migration):
    dependencies = [("daily", "0006_deals_and_leagues")]
    operations = [migrations.RunPython(grant, migrations.RunPython.noop)]
